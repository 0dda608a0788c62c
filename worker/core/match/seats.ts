// Who sits at the match, and under what name.

import { LIMITS } from "../limits";
import type { ActionOf } from "../protocol";
import { notAllowed, ok, type Result, refuse } from "../refusal";
import { type Actor, beginRound, refuseIfStale } from "./change";
import { isClosed, type Match, MOVES_TO_KEEP_SEAT, type Occupant } from "./match";
import { realMoves, rewindRound } from "./round";

export function join(match: Match, newcomer: Occupant, now: number): Result<Match> {
  const [host, guest] = match.seats;
  if (guest) return refuse("seat-taken", "Someone else has taken the free seat.");
  if (isClosed(match.round)) return notAllowed("closed", "This invitation was cancelled.");
  if (match.barred.includes(newcomer.player)) {
    return notAllowed("barred", "The host is keeping this seat for someone else.");
  }
  return ok({ ...match, seats: [host, newcomer], changedAt: now });
}

export function rename({ match, seat }: Actor, { name }: ActionOf<"rename">): Result<Match> {
  const [host, guest] = match.seats;
  if (match.seats[seat]?.name === name) return ok(match);
  const seats: Match["seats"] =
    seat === 0 ? [{ ...host, name }, guest] : [host, guest && { ...guest, name }];
  return ok({ ...match, seats });
}

/** Puts the match back as if this guest had never come. */
export function unseat(actor: Actor, action: ActionOf<"unseat">): Result<Match> {
  const { rules, match, seat, now } = actor;
  const refused = refuseIfStale(match, action);
  if (refused) return refused;
  const [host, guest] = match.seats;
  if (seat !== 0 || !guest || match.guestMoves >= MOVES_TO_KEEP_SEAT) {
    return notAllowed("unseat", "Only the host can free the seat, before its second move.");
  }
  if (isClosed(match.round)) return notAllowed("closed", "This match is closed.");

  const round = match.firstRound ?? match.round;
  const plies = realMoves(round).find((move) => move.seat === 1)?.ply ?? round.moves.length;
  const emptied: Match = {
    ...match,
    seats: [host, null],
    score: match.carried,
    guestMoves: 0,
    firstRound: null,
    invited: null,
    barred: [...match.barred, guest.player].slice(-LIMITS.barredPlayers),
  };
  return ok(beginRound(emptied, rewindRound(rules, round, plies), now));
}
