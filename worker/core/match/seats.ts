// Who sits at the match, and under what name.

import { LIMITS } from "../limits";
import { NOT_SEATED, notAllowed, OPPONENT_ERASED, ok, type Result, refuse } from "../refusal";
import { Seat } from "../sides";
import { type Actor, beginRound, type Change, change, refuseIfStale } from "./change";
import {
  inviteeOf,
  isClosed,
  type Match,
  MOVES_TO_KEEP_SEAT,
  NO_ONE,
  type Occupant,
  seatOf,
  withOccupant,
} from "./match";
import type { ActionOf } from "./requests";
import { realMoves, rewindRound } from "./round";

export function join(match: Match, newcomer: Occupant, now: number): Result<Change> {
  const [host, guest] = match.seats;
  if (guest) return refuse("seat-taken", "Someone else has taken the free seat.");
  if (isClosed(match.round)) return notAllowed("closed", "This invitation was cancelled.");
  if (match.barred.includes(newcomer.player)) {
    return notAllowed("barred", "The host is keeping this seat for someone else.");
  }
  const known = match.invited?.player === newcomer.player ? match.invited.name : "";
  const seated = { ...newcomer, name: newcomer.name || known, since: now };
  const joined: Match = { ...match, seats: [host, seated], changedAt: now };
  return ok(change(joined, { type: "joined", by: Seat.Guest }));
}

/** Nothing happens if the invitation has gone already. */
export function refuseInvitation(match: Match, player: string): Result<Change> {
  if (seatOf(match, player) !== null) {
    return notAllowed("refuse", "Only an invited friend who has not joined can refuse.");
  }
  if (match.invited?.player !== player) return NOT_SEATED;
  if (!inviteeOf(match)) return ok(change(match));
  return ok(change({ ...match, isRefused: true }, { type: "refused", by: Seat.Guest }));
}

export function rename({ match, seat }: Actor, { name }: ActionOf<"rename">): Result<Change> {
  if (match.seats[seat]?.name === name) return ok(change(match));
  return ok(change(withOccupant(match, seat, { name }), { type: "renamed", by: seat }));
}

export function writeNote({ match, seat }: Actor, { text }: ActionOf<"note">): Result<Change> {
  if ((match.seats[seat]?.note ?? "") === text) return ok(change(match));
  return ok(change(withOccupant(match, seat, { note: text }), { type: "noted", by: seat }));
}

/** Puts the match back as if this guest had never come. */
export function unseat(actor: Actor, action: ActionOf<"unseat">): Result<Change> {
  const { rules, match, seat, now } = actor;
  const refused = refuseIfStale(match, action);
  if (refused) return refused;
  const [host, guest] = match.seats;
  if (seat !== Seat.Host || !guest || match.guestMoves >= MOVES_TO_KEEP_SEAT) {
    return notAllowed("unseat", "Only the host can free the seat, before its second move.");
  }
  if (isClosed(match.round)) return notAllowed("closed", "This match is closed.");
  if (guest.player === NO_ONE) return OPPONENT_ERASED;

  const round = match.firstRound ?? match.round;
  const plies =
    realMoves(rules, round).find((move) => move.seat === Seat.Guest)?.ply ?? round.moves.length;
  const emptied: Match = {
    ...match,
    seats: [host, null],
    score: match.carried,
    guestMoves: 0,
    firstRound: null,
    invited: null,
    barred: [...match.barred, guest.player].slice(-LIMITS.barredPlayers),
  };
  const begun = beginRound(emptied, rewindRound(rules, round, plies), now);
  return ok(change(begun, { type: "unseated", by: seat }));
}
