import { PASS, type Rules } from "../games/rules";
import { LIMITS } from "../limits";
import { ok, type Refused, type Result, refuse } from "../refusal";
import { type Outcome, type Round, type Seat, seatWithSide } from "./match";

const LONGEST_QUOTE = 20;

/** Round 1, from a given start and after given moves. Only its last position is judged. */
export function openRound(
  rules: Rules,
  firstSeat: Seat,
  start: string | null,
  moves: readonly string[],
): Result<Round> {
  const opening = start === null ? ok(rules.usualStart) : rules.parseStart(start);
  if (!opening.ok) return opening;

  let state = opening.value;
  for (const [index, move] of moves.entries()) {
    const next = rules.play(state, move);
    if (!next) return illegalMove(move, index + 1);
    state = next;
  }

  const round = settle(rules, {
    number: 1,
    firstSeat,
    start: start === null ? null : opening.value.position,
    moves,
    floor: 0,
    state,
    outcome: null,
  });
  return ok({ ...round, floor: round.moves.length });
}

export function playMove(rules: Rules, round: Round, move: string): Result<Round> {
  const next = advance(rules, round, move);
  return next ? ok(next) : illegalMove(move, round.moves.length + 1);
}

function advance(rules: Rules, round: Round, move: string): Round | null {
  const state = rules.play(round.state, move);
  return state && settle(rules, { ...round, moves: [...round.moves, move], state });
}

/** Ends the round if its position says so, and otherwise plays any pass that is forced. */
function settle(rules: Rules, round: Round): Round {
  const outcome = judge(rules, round);
  return outcome ? { ...round, outcome } : (advance(rules, round, PASS) ?? round);
}

function judge(rules: Rules, { state, firstSeat, moves }: Round): Outcome | null {
  const outcome = rules.outcome(state);
  if (!outcome) {
    return moves.length >= LIMITS.pliesInRound ? { winner: null, reason: "move-limit" } : null;
  }
  const { winner, reason } = outcome;
  return { winner: winner === null ? null : seatWithSide(firstSeat, winner), reason };
}

function illegalMove(text: string, ply: number): Refused {
  const move = text.slice(0, LONGEST_QUOTE);
  return refuse("illegal-move", `"${move}" is not a legal move at ply ${ply}.`, { move, ply });
}
