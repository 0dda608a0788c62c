// A friend is not stored. They are whoever has the other seat in some of a player's matches.

import type { GameId } from "../games/registry";
import type { Listing } from "../match/listing";
import type { Score } from "../match/match";
import { other } from "../sides";

/** A match between the player and someone else. */
export interface Meeting
  extends Pick<
    Listing,
    "id" | "game" | "options" | "clock" | "you" | "opponent" | "since" | "changedAt"
  > {
  /** The opponent's id. */
  readonly player: string;
  readonly ownScore: Score;
  readonly isBlocked: boolean;
}

/** Someone whom the player has blocked, and has no match with. */
export interface BlockedStranger {
  readonly id: string;
  readonly player: string;
  readonly name: string;
}

/** In rounds, from the player's side. */
export interface Tally {
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
}

export interface Friend extends Tally {
  /** That of the first match together, which no hand-over changes. */
  readonly id: string;
  readonly name: string;
  /** These three are null for someone who is listed only because they are blocked. */
  readonly lastMatch: string | null;
  readonly lastSettings: Pick<Listing, "game" | "options" | "clock"> | null;
  readonly playedAt: number | null;
  readonly blocked: boolean;
  readonly games: Partial<Record<GameId, Tally>>;
  readonly matchCount: number;
}

/** The latest first. */
export function friendsOf(meetings: readonly Meeting[]): Friend[] {
  const latestFirst = [...meetings].sort(
    (a, b) => b.changedAt - a.changedAt || a.id.localeCompare(b.id),
  );
  return groupsOf(latestFirst, ({ player }) => player).map(friendIn);
}

export const unplayedFriendOf = ({ id, name }: BlockedStranger): Friend => ({
  id,
  name,
  ...tallyOf([]),
  lastMatch: null,
  lastSettings: null,
  playedAt: null,
  blocked: true,
  games: {},
  matchCount: 0,
});

type Group = [Meeting, ...Meeting[]];

function groupsOf(meetings: readonly Meeting[], keyOf: (meeting: Meeting) => string): Group[] {
  const groups = new Map<string, Group>();
  for (const meeting of meetings) {
    const group = groups.get(keyOf(meeting));
    if (group) group.push(meeting);
    else groups.set(keyOf(meeting), [meeting]);
  }
  return [...groups.values()];
}

function friendIn(together: Group): Friend {
  const [{ id, game, options, clock, changedAt }] = together;
  const isEarlier = (a: Meeting, b: Meeting) => (a.since - b.since || a.id.localeCompare(b.id)) < 0;
  const byGame = groupsOf(together, (meeting) => meeting.game);
  return {
    id: together.reduce((first, next) => (isEarlier(next, first) ? next : first)).id,
    name: together.find(({ opponent }) => opponent)?.opponent ?? "",
    ...tallyOf(together),
    lastMatch: id,
    lastSettings: { game, options, clock },
    playedAt: changedAt,
    blocked: together.some(({ isBlocked }) => isBlocked),
    games: Object.fromEntries(byGame.map((group) => [group[0].game, tallyOf(group)])),
    matchCount: together.length,
  };
}

const tallyOf = (meetings: readonly Meeting[]): Tally =>
  meetings.reduce(
    ({ wins, losses, draws }, { ownScore, you }) => ({
      wins: wins + ownScore.wins[you],
      losses: losses + ownScore.wins[other(you)],
      draws: draws + ownScore.draws,
    }),
    { wins: 0, losses: 0, draws: 0 },
  );
