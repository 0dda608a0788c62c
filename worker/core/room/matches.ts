// A room's matches: who may begin one, how their reports are counted, and which are on show.

import type { NewMatch } from "../match/create";
import { type MemberId, NO_SCORE, scoreLess } from "../match/match";
import type { RoomMatch, RoomReport } from "../match/venue";
import { ok, type Result } from "../refusal";
import { badField } from "../schema";
import { NO_SUCH_MEMBER, NOT_A_MEMBER } from "./members";
import {
  change,
  type Filed,
  isPresent,
  type PairScore,
  presentAmong,
  presentIn,
  type Room,
  type RoomChange,
  type RoomEvent,
} from "./room";
import { totalled } from "./standings";
import { withFirstOutcome } from "./tournament";

/** Besides a tournament's, and the latest of each kind. */
const ON_SHOW = { challengesOfMember: 12, challenges: 100, inPlay: 100, finished: 20 };

/** A live game's small board is stored once in so many plies. */
const PLIES_TO_A_ROW = 6;

export type Challenge = Pick<NewMatch, "room" | "host" | "invited">;

/** To any member, or to one. */
export function challengeOf(
  room: Room,
  players: readonly string[],
  opponent: MemberId | null,
  now: number,
): Result<Challenge> {
  const host = presentAmong(room, players);
  if (!host) return NOT_A_MEMBER;
  const guest = presentIn(room).find(({ id }) => id === opponent);
  if (opponent !== null && !guest) return NO_SUCH_MEMBER;
  if (guest === host) return badField("opponent", "must be another member");
  return ok({
    room: { id: room.id, title: room.title, members: [host.id, null], opponent: guest?.id },
    host: { player: host.player, name: host.name },
    invited: guest && { player: guest.player, name: guest.name, since: now },
  });
}

/** Takes back what the match's last report counted for, and counts this one. */
export function file(
  room: Room,
  report: RoomReport,
  archived: (id: string) => Filed | null,
): RoomChange {
  const { revision, match, isLive, isGone } = report;
  const shown = room.filed.find((each) => each.match.id === match.id);
  const known = shown ?? archived(match.id);
  const isNews =
    !known || revision > known.revision || (isGone && shown && revision === known.revision);
  if (!isNews) return change(room);

  const filed = { revision, match };
  const others = room.filed.filter((each) => each !== shown);
  const listed = { ...room, filed: isGone ? others : [...others, filed] };
  const counted = withFirstOutcome(recounted(listed, known?.match, match), report);
  const isPassing = isLive && shown !== undefined && isSoonAfter(shown.match, match);
  const events: RoomEvent[] = [
    isGone ? { type: "archived", filed } : { type: "match-changed", match, isPassing },
  ];
  if (counted !== listed) events.push({ type: "result-changed" });
  return change(counted, ...events);
}

const isSoonAfter = (before: RoomMatch, after: RoomMatch): boolean =>
  Math.floor(before.turn / PLIES_TO_A_ROW) === Math.floor(after.turn / PLIES_TO_A_ROW) &&
  before.members[1] === after.members[1] &&
  before.isBegun === after.isBegun &&
  !before.outcome &&
  !after.outcome;

/** The same room if the two count for the same. */
function recounted(room: Room, before: RoomMatch | undefined, after: RoomMatch): Room {
  const [old, latest] = [scoresIn(before), scoresIn(after)];
  if (JSON.stringify(old) === JSON.stringify(latest)) return room;
  const undone = old.map((each) => ({ ...each, score: scoreLess(NO_SCORE, each.score) }));
  return { ...room, scores: totalled(room, [...room.scores, ...undone, ...latest]) };
}

function scoresIn(match: RoomMatch | undefined): PairScore[] {
  if (!match) return [];
  const {
    game,
    members: [host, guest],
    score,
  } = match;
  const rounds = score.wins[0] + score.wins[1] + score.draws;
  return guest === null || rounds === 0 ? [] : [{ game, members: [host, guest], score }];
}

/** So that neither the room's row nor its view grows with the matches that it has had. */
export function archiveSurplus({ room, events }: RoomChange): RoomChange {
  const paired = new Set(room.tournament?.pairings.map(({ id }) => id));
  const latestFirst = room.filed
    .map(({ match }) => match)
    .filter(({ id }) => !paired.has(id))
    .sort((a, b) => b.changedAt - a.changedAt);
  const joined = latestFirst.filter(({ members }) => members[1] !== null);
  const standing = latestFirst.filter((match) => isStanding(room, match));
  const isAmongHostsLatest = (match: RoomMatch) =>
    standing.filter(({ members }) => members[0] === match.members[0]).indexOf(match) <
    ON_SHOW.challengesOfMember;
  const kept = new Set([
    ...standing.filter(isAmongHostsLatest).slice(0, ON_SHOW.challenges),
    ...joined.filter(({ outcome }) => !outcome).slice(0, ON_SHOW.inPlay),
    ...joined.filter(({ outcome }) => outcome).slice(0, ON_SHOW.finished),
  ]);
  const isKept = ({ match }: Filed) => paired.has(match.id) || kept.has(match);
  const archived = room.filed
    .filter((each) => !isKept(each))
    .map((filed) => ({ type: "archived", filed }) as const);
  return change({ ...room, filed: room.filed.filter(isKept) }, ...events, ...archived);
}

/** It is a challenge that someone could accept. */
const isStanding = (
  room: Room,
  { members: [host, guest], opponent, outcome, isDeclined }: RoomMatch,
): boolean =>
  guest === null &&
  !outcome &&
  !isDeclined &&
  isPresent(room, host) &&
  isPresent(room, opponent ?? host);
