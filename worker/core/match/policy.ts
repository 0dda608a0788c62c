// All that depends on the kind of match. The step and the screens ask its policy, never its kind.

export interface Policy {
  /** Otherwise an offer is carried out as it is made. */
  readonly offersNeedConsent: boolean;
  readonly allowsDraws: boolean;
  readonly allowsRestarts: boolean;
  readonly allowsHints: boolean;
  /** The winner of a round that ended on time may reopen it. */
  readonly allowsPlayingOn: boolean;
  /** A takeback may reopen a round that has ended. */
  readonly allowsLateTakebacks: boolean;
  /** Otherwise every clock stands still while the match is not on a screen. */
  readonly clocksRunUnseen: boolean;
  /** A live clock does not start until both players are there, so that no one loses while asleep. */
  readonly liveClocksWaitForBoth: boolean;
  /** What the players can write, if anything: to each other, or about the game. */
  readonly writing: "chat" | "notes" | null;
  /** Both seats are played at one screen. */
  readonly sharesScreen: boolean;
  /** It has a link, and so people who come, go and watch, and a seat that can be freed or lost. */
  readonly hasLink: boolean;
}

const ONLINE = {
  offersNeedConsent: true,
  allowsDraws: true,
  allowsRestarts: true,
  allowsHints: false,
  allowsPlayingOn: true,
  allowsLateTakebacks: false,
  clocksRunUnseen: true,
  liveClocksWaitForBoth: true,
  writing: "chat",
  sharesScreen: false,
  hasLink: true,
} as const;

export const POLICIES = {
  online: ONLINE,
  // Other players wait for its result, so neither of these two may hold it up or undo it.
  tournament: {
    ...ONLINE,
    allowsRestarts: false,
    allowsPlayingOn: false,
    liveClocksWaitForBoth: false,
  },
  shared: {
    offersNeedConsent: false,
    allowsDraws: true,
    allowsRestarts: true,
    allowsHints: false,
    allowsPlayingOn: false,
    allowsLateTakebacks: true,
    clocksRunUnseen: false,
    liveClocksWaitForBoth: true,
    writing: "notes",
    sharesScreen: true,
    hasLink: false,
  },
  computer: {
    offersNeedConsent: false,
    allowsDraws: false,
    allowsRestarts: true,
    allowsHints: true,
    allowsPlayingOn: false,
    allowsLateTakebacks: true,
    clocksRunUnseen: false,
    liveClocksWaitForBoth: true,
    writing: null,
    sharesScreen: false,
    hasLink: false,
  },
} as const satisfies Record<string, Policy>;

export type MatchKind = keyof typeof POLICIES;

/** Of a match, or of its view. */
export const policyOf = (match: { kind?: MatchKind; room?: { isTournament?: boolean } }): Policy =>
  POLICIES[match.kind ?? (match.room?.isTournament ? "tournament" : "online")];
