import { other } from "../games/rules";
import type { NewMatch } from "./create";
import { type Match, NO_SCORE, type Score, type Seat, scoreAfter } from "./match";

/**
 * A new match from the latest round's position, whose host plays on as `seat`. Its other seat is
 * free: no one's place is handed out. Only a seated player brings the score.
 */
export function continuationOf(
  match: Match,
  seat: Seat,
  isSeated: boolean,
): Omit<NewMatch, "id" | "host"> {
  const { game, options, round, clock } = match;
  return {
    game,
    options,
    firstSeat: round.firstSeat === seat ? 0 : 1,
    firstMark: round.firstMark,
    start: round.start,
    moves: round.moves,
    clock: clock?.setting ?? null,
    carried: isSeated ? scoreBeforeRound(match, seat) : NO_SCORE,
  };
}

/** With this seat's wins first. The round is played on or judged again, so it must not count yet. */
function scoreBeforeRound({ score, round }: Match, seat: Seat): Score {
  const own = scoreAfter(NO_SCORE, round);
  const winsOf = (winner: Seat) => score.wins[winner] - own.wins[winner];
  return { wins: [winsOf(seat), winsOf(other(seat))], draws: score.draws - own.draws };
}
