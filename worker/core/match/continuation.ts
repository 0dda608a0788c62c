import { other, type Rules } from "../games/rules";
import { stopClock } from "./clock";
import type { NewMatch } from "./create";
import { ABANDONED, type Match, NO_SCORE, type Seat, scoreAfter, seatToMove } from "./match";
import { roundAfter } from "./round";

/** Endings that a lost seat brings about by itself. */
const UNMEANT = ["timeout", ABANDONED];

/**
 * A new match from the latest round's position, whose host plays on as `seat`. Its other seat is
 * free: no one's place is handed out. A seated player brings the score, and if the round was
 * really finished, goes on to the next.
 */
export function continuationOf(
  rules: Rules,
  match: Match,
  seat: Seat,
  isSeated: boolean,
): Omit<NewMatch, "id" | "host"> {
  const { game, options, score, clock } = match;
  const { outcome } = match.round;
  const goesOn = isSeated && outcome && !UNMEANT.includes(outcome.reason);
  const round = goesOn ? roundAfter(rules, match.round) : match.round;
  // A round that is played on must not count yet.
  const pending = scoreAfter(NO_SCORE, round);
  const winsOf = (winner: Seat) => score.wins[winner] - pending.wins[winner];
  const wins = [winsOf(seat), winsOf(other(seat))] as const;
  return {
    game,
    options,
    firstSeat: round.firstSeat === seat ? 0 : 1,
    firstMark: round.firstMark,
    start: round.start,
    moves: round.moves,
    clock: clock?.setting ?? null,
    carried: isSeated ? { wins, draws: score.draws - pending.draws } : NO_SCORE,
  };
}

/** The old match points to the new, and its clock stands still, until someone plays on in it. */
export function setAside(match: Match, continuedAs: string, now: number): Match {
  const { clock, round } = match;
  // Days are whole for each move, so none are taken off.
  const charged = clock && "seconds" in clock.setting ? seatToMove(round) : null;
  return { ...match, continuedAs, clock: clock && stopClock(clock, charged, now) };
}
