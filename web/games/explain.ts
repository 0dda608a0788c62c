import { type Board, boardOf, type Mechanics, movesOf, rulesOf } from "#core/games/mechanics";
import type { GameState, Options } from "#core/games/rules";
import type { Appraisal } from "../engine/searcher";
import type { Explainer, Explanation } from "./explainer";

/** An explainer is not told of a longer forced win, which it would search for in vain. */
const MAX_PROVABLE_PLIES = 13;

/** Says why a move was worse than the best, or returns null if no reason can be proved. */
export function explain(
  explainer: Explainer,
  options: Options,
  state: GameState,
  move: string,
  appraisal: Appraisal,
): Explanation | null {
  const mechanics = explainer.mechanics(options);
  const [played, ...refutation] = legalPartOf([move, ...appraisal.refutation], mechanics, state);
  const [best] = legalPartOf([appraisal.best], mechanics, state);
  if (played === undefined || best === undefined || played === best) return null;

  const board = boardOf(mechanics, state.position);
  const { withBest, withPlayed, missedWin = 0 } = appraisal;
  const isLosing = withPlayed === 0 && refutation.length <= MAX_PROVABLE_PLIES;
  const wasWinning = withBest === 1 && missedWin <= MAX_PROVABLE_PLIES;
  const isExplainedBy = (leads: number) => accountsFor(leads, appraisal);
  const mistake = { board, state, played, best, refutation, isLosing, wasWinning, isExplainedBy };
  const found = explainer.explain(mistake, options);
  if (!found) return null;
  const line = found.line.map(mechanics.makeMove);
  // The board alone does not see every ending, such as a repetition, that could cut the line short.
  const isWhole = legalPartOf(line, mechanics, state).length === line.length;
  return isWhole ? { reason: found.reason, line } : null;
}

/** A reason must account for this part of what the move threw away. */
const LEAST_PART = 0.5;
/**
 * A forced result that is missed or allowed counts as throwing away at least this much of a point,
 * so that it is never put down to a trifle, however lopsided the game was.
 */
const LEAST_FORCED_LOSS = 0.3;

/** The share of a point that a side can expect once it has gained so many clear leads. */
const shareWith = (share: number, leads: number) => share / (share + (1 - share) / 3 ** leads);

function accountsFor(leads: number, { withBest, withPlayed }: Appraisal): boolean {
  const isForced = withBest === 1 || withPlayed === 0;
  const loss = Math.max(withBest - withPlayed, isForced ? LEAST_FORCED_LOSS : 0);
  const worth = Math.max(
    withBest - shareWith(withBest, -leads),
    shareWith(withPlayed, leads) - withPlayed,
  );
  return worth >= LEAST_PART * loss;
}

/** Converts a line to the board's own moves, stopping at an illegal move or the game's end. */
function legalPartOf(
  line: readonly string[],
  mechanics: Mechanics<Board>,
  from: GameState,
): number[] {
  const rules = rulesOf(mechanics);
  const moves: number[] = [];
  let state: GameState | null = from;
  for (const text of line) {
    const legal = movesOf(boardOf(mechanics, state.position));
    const move = legal.find((each) => mechanics.makeMove(each) === text);
    if (move === undefined) break;
    moves.push(move);
    state = rules.play(state, text);
    if (!state || rules.outcome(state)) break;
  }
  return moves;
}
