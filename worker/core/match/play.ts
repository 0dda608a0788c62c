// What a player does to the round alone, needing no one's consent.

import { ABANDONED } from "../games/record";
import type { ActionOf } from "../protocol";
import { notAllowed, ok, type Result, refuse } from "../refusal";
import { other } from "../sides";
import { type Actor, endRound, refuseIfOver, refuseUnlessInPlay, withRound } from "./change";
import { pressClock } from "./clock";
import { type Match, MOVES_TO_KEEP_SEAT, seatToMove } from "./match";
import { playMove } from "./round";
import { DAYS_UNTIL_STALLED, isStalled } from "./time";

export function move({ rules, match, seat, now }: Actor, action: ActionOf<"move">): Result<Match> {
  const refused = refuseUnlessInPlay(match, action);
  if (refused) return refused;
  if (seatToMove(match.round) !== seat) {
    return refuse("not-your-turn", "It is the other player's move.");
  }
  const played = playMove(rules, match.round, action.move);
  if (!played.ok) return played;

  const round = played.value;
  const clock = match.clock && pressClock(match.clock, seat, now, action.clockMs);
  const guestMoves = Math.min(match.guestMoves + (seat === 1 ? 1 : 0), MOVES_TO_KEEP_SEAT);
  const firstRound = guestMoves < MOVES_TO_KEEP_SEAT ? match.firstRound : null;
  const plies = round.moves.length - match.round.moves.length;
  const moved = withRound({ ...match, clock, guestMoves, firstRound }, round, now, plies);

  const { offer } = match;
  const offerStands = offer?.kind === "draw" && offer.by === seat && !round.outcome;
  return ok(offerStands ? { ...moved, offer } : moved);
}

export function chooseMark({ rules, match, seat }: Actor, action: ActionOf<"mark">): Result<Match> {
  const refused = refuseIfOver(match);
  if (refused) return refused;
  const { round } = match;
  if (rules.marks !== "chosen") return notAllowed("mark", "This game has no choice of mark.");
  if (seat !== round.firstSeat || round.number > 1 || round.moves.length > 0) {
    return notAllowed("mark", "Only the first player chooses a mark, before the first move.");
  }
  const firstMark = action.mark;
  return ok(firstMark === round.firstMark ? match : { ...match, round: { ...round, firstMark } });
}

export function resign({ match, seat, now }: Actor, action: ActionOf<"resign">): Result<Match> {
  const outcome = { winner: other(seat), reason: "resignation" };
  return refuseUnlessInPlay(match, action) ?? ok(endRound(match, outcome, now));
}

export function close({ match, seat, now }: Actor, action: ActionOf<"close">): Result<Match> {
  const refused = refuseUnlessInPlay(match, action);
  if (refused) return refused;
  const hasWaited = seat !== seatToMove(match.round) && isStalled(match, now);
  if (match.seats[1] && !hasWaited) {
    const wait = `${DAYS_UNTIL_STALLED} days for a move`;
    return notAllowed("close", `Only a player who has waited ${wait} can close a round.`);
  }
  return ok(endRound(match, { winner: null, reason: ABANDONED }, now));
}
