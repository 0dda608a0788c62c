// The model of a review: the game, the reader's place in it, and the computer's analysis of both.
//
// The analysis comes in by degrees, and the model is complete at every stage: whatever is not known
// yet is left out.

import { useMemo } from "preact/hooks";
import { endOf, MoveTree } from "#core/games/move-tree";
import { type GameRecord, withoutSetup } from "#core/games/record";
import type { GameOutcome, Rules } from "#core/games/rules";
import type { ReviewedGame } from "../files/review-link";
import { type GameView, type Presenter, usePresenter } from "../games/view";
import type { Remark } from "./analyser";
import { useCursor } from "./cursor";
import { useHeldRemarks } from "./held-remarks";
import { expectedScoresOf } from "./judgement";
import { NO_NOTES, type Notes, placeNotes } from "./notes";
import { restorePosition, useSavePosition } from "./saved-position";
import { type ReviewCursor, useReviewCursor } from "./suggested-line";
import { type Analysis, useAnalysis } from "./use-analysis";

export interface ReviewProps extends ReviewedGame {
  /** The presenter. If the record sets up a position, its rules start from there. */
  readonly game: Presenter;
  /** The game as it is shown and judged, without any moves that only set up a position. */
  readonly record: GameRecord;
  /** The moves that set up the position. The engine and a new match need them first. */
  readonly setupMoves: readonly string[];
  /** The game as it is saved, including those moves. */
  readonly wholeRecord: GameRecord;
  readonly tree: MoveTree;
  readonly cursor: ReviewCursor;
  readonly notes: Notes;
  /** How the rules ended the game, if they did. */
  readonly ending: GameOutcome | null;
  /** Whether no move can be made in the position shown. */
  readonly isOver: boolean;
  readonly analysis: Analysis;
  /** The first side's expected score at each ply, where that is known yet. */
  readonly expectedScores: readonly (number | undefined)[];
  /** The analysis's remarks, except that those which the reader is reading do not change. */
  readonly remarks: readonly Remark[];
  /** The plies of those that are on the moves that mattered most. */
  readonly turningPoints: readonly number[];
}

export function useReview(gameView: GameView, reviewed: ReviewedGame): ReviewProps {
  const { options, start, firstMark, moves, setupPlies = 0 } = reviewed.record;
  const setupMoves = moves.slice(0, setupPlies);
  const presenter = usePresenter(gameView, options, firstMark);
  const game = useMemo(() => startingAfter(setupMoves, presenter), [presenter]);
  const { line, opensAt, ...followed } = useMemo(() => followGame(game.rules, reviewed), []);
  const { tree, record, ending } = followed;
  const baseCursor = useCursor(tree, line, opensAt);
  const cursor = useReviewCursor(tree, baseCursor);
  // A suggested line is not saved, so a reload comes back to where the line began.
  useSavePosition(baseCursor.shown);
  // A real game may have gone on past a draw that no one claimed.
  const goesOn = !cursor.isInSideline && cursor.shown !== endOf(line);
  const isOver = !goesOn && game.rules.outcome(cursor.shown.state) !== null;
  const states = (ending ? line.slice(0, -1) : line).map(({ state }) => state);
  const isTrying = cursor.isInSideline && !cursor.suggestion;
  const tried = isTrying && !isOver && !cursor.shown.state.opening ? cursor.shown : null;
  const analysis = useAnalysis(record.game, { options, start, moves, setupPlies, states }, tried);
  const expectedScores = expectedScoresOf(line, analysis.appraisals, ending);
  const remarks = useHeldRemarks(analysis, cursor.linePly);
  const turningPoints = turningPointsIn(remarks).map(({ ply }) => ply);
  return {
    ...reviewed,
    ...followed,
    game,
    setupMoves,
    cursor,
    isOver,
    analysis,
    expectedScores,
    remarks,
    turningPoints,
  };
}

function startingAfter(setupMoves: readonly string[], game: Presenter): Presenter {
  const { line } = new MoveTree(game.rules, null).follow(setupMoves);
  return { ...game, rules: { ...game.rules, usualStart: endOf(line).state } };
}

function followGame(rules: Rules, { record: whole, hasLostNotes }: ReviewedGame) {
  const record = withoutSetup(whole);
  const tree = new MoveTree(rules, record.start);
  const { line } = tree.follow(record.moves);
  const notes = placeNotes(tree, line, record.annotations ?? {});
  return {
    tree,
    line,
    ending: rules.outcome(endOf(line).state),
    record: notes ? record : { ...record, annotations: undefined },
    wholeRecord: notes ? whole : { ...whole, annotations: undefined },
    notes: notes ?? NO_NOTES,
    hasLostNotes: hasLostNotes || !notes,
    opensAt: restorePosition(tree),
  };
}

export const turningPointsIn = (remarks: readonly Remark[]): Remark[] =>
  remarks.filter(({ isTurningPoint }) => isTurningPoint);

export const remarkOn = ({ remarks }: ReviewProps, ply: number): Remark | undefined =>
  remarks.find((remark) => remark.ply === ply);

/** Says whether the position shown is in one of the variations of the imported file. */
export const isInVariation = ({ cursor, notes }: ReviewProps): boolean =>
  cursor.isInSideline && !cursor.suggestion && notes.variations.has(cursor.shown);

/** Returns the result if the reader is at the end of the game or of a line they tried. */
export function resultAt({ game, cursor, record, ending }: ReviewProps) {
  if (cursor.isInSideline) return game.rules.outcome(cursor.shown.state);
  return cursor.linePly === record.moves.length ? (record.result ?? ending) : null;
}
