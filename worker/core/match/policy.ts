// All that depends on the kind of match. The step and the screens ask its policy, never its kind.

export interface Policy {
  /** Otherwise an offer is carried out as it is made. */
  readonly offersNeedConsent: boolean;
  readonly allowsDraws: boolean;
  readonly allowsHints: boolean;
  /** A takeback may reopen a round that has ended. */
  readonly allowsLateTakebacks: boolean;
  /** Otherwise every clock stands still while the match is not on a screen. */
  readonly clocksRunUnseen: boolean;
  /** What the players can write, if anything: to each other, or about the game. */
  readonly writing: "chat" | "notes" | null;
  /** Both seats are played at one screen. */
  readonly sharesScreen: boolean;
  /** It has a link, and so people who come, go and watch, and a seat that can be freed or lost. */
  readonly hasLink: boolean;
}

export const POLICIES = {
  online: {
    offersNeedConsent: true,
    allowsDraws: true,
    allowsHints: false,
    allowsLateTakebacks: false,
    clocksRunUnseen: true,
    writing: "chat",
    sharesScreen: false,
    hasLink: true,
  },
  shared: {
    offersNeedConsent: false,
    allowsDraws: true,
    allowsHints: false,
    allowsLateTakebacks: true,
    clocksRunUnseen: false,
    writing: "notes",
    sharesScreen: true,
    hasLink: false,
  },
  computer: {
    offersNeedConsent: false,
    allowsDraws: false,
    allowsHints: true,
    allowsLateTakebacks: true,
    clocksRunUnseen: false,
    writing: null,
    sharesScreen: false,
    hasLink: false,
  },
} as const satisfies Record<string, Policy>;

export type MatchKind = keyof typeof POLICIES;

export const policyOf = ({ kind = "online" }: { kind?: MatchKind }): Policy => POLICIES[kind];
