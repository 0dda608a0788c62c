// All play all. The pairings and their matches' ids are stored before any match is made, so making
// one can be tried any number of times.

import { ABANDONED } from "../games/record";
import { LIMITS } from "../limits";
import type { NewMatch } from "../match/create";
import { type MemberId, NO_ONE, type Outcome } from "../match/match";
import type { RoomReport } from "../match/venue";
import { notAllowed, ok, type Result } from "../refusal";
import { type BySeat, Mark, SEATS, Seat } from "../sides";
import { NO_SUCH_MEMBER } from "./members";
import type { RoomActionOf } from "./requests";
import {
  change,
  memberFor,
  type Pairing,
  presentIn,
  type Room,
  type RoomChange,
  type Tournament,
} from "./room";

export const isDone = ({ endedAt, pairings }: Tournament): boolean =>
  endedAt !== null || pairings.every(({ outcome }) => outcome);

export function startTournament(
  room: Room,
  { game, options, clock, members, ref }: RoomActionOf<"tournament">,
  now: number,
  newMatchId: () => string,
): Result<RoomChange> {
  if (ref !== undefined && room.tournament?.ref === ref) return ok(change(room));
  if (room.tournament && !isDone(room.tournament)) {
    return notAllowed("tournament-running", "A tournament is running. End it first.");
  }
  const present = presentIn(room).map(({ id }) => id);
  if (members?.some((id) => !present.includes(id))) return NO_SUCH_MEMBER;
  const entrants = present.filter((id) => members?.includes(id) ?? true);
  if (entrants.length < 2) return notAllowed("too-few", "A tournament needs at least 2 players.");
  if (entrants.length > LIMITS.entrants) {
    const message = `A tournament has at most ${LIMITS.entrants} players. Name them in "members".`;
    return notAllowed("entrant-limit", message);
  }
  const pairings = scheduleOf(entrants).map((each) => ({
    id: newMatchId(),
    ...each,
    outcome: null,
  }));
  const tournament = {
    game,
    options,
    clock,
    entrants,
    pairings,
    ref,
    startedAt: now,
    endedAt: null,
  };
  return ok(change({ ...room, tournament }, { type: "tournament-started" }));
}

/**
 * Berger's tables: two meet in the round that their numbers add up to, around a circle of odd size.
 * Whoever would meet themselves meets the one left off the circle, or rests.
 */
function scheduleOf(entrants: readonly MemberId[]): Pick<Pairing, "round" | "members">[] {
  const circle = entrants.length % 2 === 1 ? entrants.length : entrants.length - 1;
  return entrants
    .flatMap((later, high) =>
      entrants.slice(0, high).map((earlier, low) => {
        const members: BySeat<MemberId> =
          (high - low) % 2 === 1 ? [earlier, later] : [later, earlier];
        return { round: 1 + ((low + (high === circle ? low : high)) % circle), members };
      }),
    )
    .sort((a, b) => a.round - b.round);
}

/** Games that are not over count for no one. With `callOff`, those not begun are closed too. */
export function endTournament(room: Room, callOff: boolean, now: number): Result<RoomChange> {
  const { tournament } = room;
  if (!tournament) return notAllowed("no-tournament", "This room has no tournament.");
  if (isDone(tournament)) return ok(change(room));
  const ended = {
    ...(callOff ? callingOff(room) : room),
    tournament: { ...tournament, endedAt: now },
  };
  return ok(change(ended, { type: "tournament-ended" }));
}

/** Of a running tournament's unfinished games: all, or one member's. */
export function callingOff(room: Room, member?: MemberId): Room {
  const pairings = room.tournament?.endedAt === null ? room.tournament.pairings : [];
  const unplayed = pairings.filter(
    ({ members, outcome }) => !outcome && members.includes(member ?? members[0]),
  );
  return { ...room, toCallOff: [...room.toCallOff, ...unplayed.map(({ id }) => id)] };
}

/** The same room if the report changes nothing in its tournament. A late one of an earlier ending counts. */
export function withFirstOutcome(room: Room, { match, firstOutcome }: RoomReport): Room {
  const endedAt = room.tournament?.endedAt ?? Infinity;
  if (!firstOutcome || match.changedAt >= endedAt) return room;
  return withOutcomes(room, ({ id }) => (id === match.id ? firstOutcome : null));
}

/** A player who is erased before their match is made resigns it, as they do all the others. */
export function withForfeits(room: Room): Room {
  if (room.tournament?.endedAt !== null) return room;
  return withOutcomes(room, (pairing) => {
    if (isMade(room, pairing) || seatsOf(room, pairing)) return null;
    const [winner = null, rival] = SEATS.filter(
      (seat) => memberFor(room, pairing.members[seat])?.player,
    );
    return winner === null || rival !== undefined
      ? { winner: null, reason: ABANDONED }
      : { winner, reason: "resignation" };
  });
}

function withOutcomes(room: Room, outcomeOf: (pairing: Pairing) => Outcome | null): Room {
  const { tournament } = room;
  if (!tournament?.pairings.some((pairing) => !pairing.outcome && outcomeOf(pairing))) return room;
  const pairings = tournament.pairings.map((pairing) => ({
    ...pairing,
    outcome: pairing.outcome ?? outcomeOf(pairing),
  }));
  return { ...room, tournament: { ...tournament, pairings } };
}

const isMade = ({ filed }: Room, { id, outcome }: Pairing): boolean =>
  outcome !== null || filed.some(({ match }) => match.id === id);

/** Null unless there are still two different players to seat. */
function seatsOf(room: Room, { members }: Pairing) {
  const [host, guest] = members.map((id) => memberFor(room, id));
  const areTwo =
    host && guest && host !== guest && host.player !== NO_ONE && guest.player !== NO_ONE;
  return areTwo ? ([host, guest] as const) : null;
}

/** Those of the tournament's matches that have yet to report. */
export function matchesToMake(room: Room, now: number): NewMatch[] {
  const { tournament, id, title, language } = room;
  if (!tournament) return [];
  const { game, options, clock, pairings } = tournament;
  return pairings.flatMap((pairing) => {
    const seats = !isMade(room, pairing) && seatsOf(room, pairing);
    if (!seats) return [];
    // As of now, so that a hand-over which ends before the match is made still takes the seat along.
    const seated = (seat: Seat) => ({
      player: seats[seat].player,
      name: seats[seat].name,
      since: now,
    });
    const isFirstFor = (seat: Seat) =>
      pairings.find(({ members }) => members.includes(pairing.members[seat])) === pairing;
    return {
      id: pairing.id,
      game,
      options,
      clock,
      language,
      room: { id, title, members: pairing.members, isTournament: true },
      host: seated(Seat.Host),
      guest: seated(Seat.Guest),
      alerted: SEATS.filter(isFirstFor),
      firstSeat: Seat.Host,
      firstMark: Mark.X,
      start: null,
      moves: [],
    };
  });
}
