// What a review is drawn from: the game, the reader's place in it, and what the computer makes of both.

import { useEffect, useMemo, useState } from "preact/hooks";
import { endOf, type MoveNode, MoveTree, movesTo } from "#core/games/move-tree";
import type { GameRecord } from "#core/games/record";
import type { GameOutcome } from "#core/games/rules";
import type { Appraisal } from "../engine/searcher";
import type { ReviewedGame } from "../files/review-link";
import { engineErrorOf, newEngine } from "../games/computer";
import { type GameView, type Presenter, usePresenter } from "../games/view";
import { type Cursor, useCursor } from "./cursor";
import { type Appraisals, outlooksOf, turningPointsOf } from "./judgement";

/** Shared out among a game's positions. Nodes and not time, so that every device says the same. */
const NODES_FOR_GAME = 1_500_000;
const FEWEST_NODES = 4000;
const MOST_NODES = 50_000;

export interface ReviewProps extends ReviewedGame {
  readonly game: Presenter;
  readonly cursor: Cursor;
  /** How the rules ended the game, if they did. */
  readonly ending: GameOutcome | null;
  /** No move can be made in the position shown. */
  readonly isOver: boolean;
  readonly analysis: Analysis;
  /** The first side's expected share of the point at each ply, where it is known yet. */
  readonly outlooks: readonly (number | undefined)[];
  /** Empty until the whole game has been looked through. */
  readonly turningPoints: readonly number[];
}

interface Analysis {
  readonly appraisals: Appraisals;
  /** From 0 to 1. */
  readonly progress: number;
  /** Of the position shown, when it is off the game's own line. */
  readonly aside: Appraisal | undefined;
  readonly error: ReturnType<typeof engineErrorOf> | null;
}

export function useReview(gameView: GameView, reviewed: ReviewedGame): ReviewProps {
  const { record, firstMark } = reviewed;
  const game = usePresenter(gameView, record.options, firstMark);
  const { tree, line, ending } = useMemo(() => {
    const tree = new MoveTree(game.rules, record.start);
    const { line } = tree.follow(record.moves);
    return { tree, line, ending: game.rules.outcome(endOf(line).state) };
  }, []);
  const cursor = useCursor(tree, line, "start");
  // A real game may have gone on past a draw that no one claimed.
  const goesOn = !cursor.isAside && cursor.shown !== endOf(line);
  const isOver = !goesOn && game.rules.outcome(cursor.shown.state) !== null;
  const positions = record.moves.length + (ending ? 0 : 1);
  const analysis = useAnalysis(record, positions, cursor.isAside && !isOver ? cursor.shown : null);
  const { appraisals, progress } = analysis;
  const outlooks = outlooksOf(line, appraisals, ending);
  const turningPoints = progress < 1 ? [] : turningPointsOf(appraisals);
  return { ...reviewed, game, cursor, ending, isOver, analysis, outlooks, turningPoints };
}

/** Goes through the game from its end, so that each position is judged knowing what came of it. */
function useAnalysis(record: GameRecord, count: number, tried: MoveNode | null): Analysis {
  const engine = useMemo(newEngine, []);
  const [appraisals, setAppraisals] = useState<Appraisals>(() => Array.from({ length: count }));
  const [aside, setAside] = useState<{ of: MoveNode; appraisal: Appraisal } | null>(null);
  const [error, setError] = useState<Analysis["error"]>(null);
  const fail = (cause: unknown) => setError(engineErrorOf(cause));
  const { game, options, start } = record;
  const appraise = (moves: readonly string[], played: string | undefined, nodes: number) =>
    engine.run((tasks) => tasks.appraise({ game, options, start, moves }, played, nodes));

  async function appraiseAll() {
    const nodes = Math.min(Math.max(NODES_FOR_GAME / count, FEWEST_NODES), MOST_NODES);
    for (let ply = count - 1; ply >= 0; ply--) {
      const appraisal = await appraise(record.moves.slice(0, ply), record.moves[ply], nodes);
      setAppraisals((known) => known.map((old, at) => (at === ply ? appraisal : old)));
    }
  }

  useEffect(() => {
    appraiseAll().catch(fail);
    return () => engine.stop();
  }, []);

  useEffect(() => {
    if (!tried) return;
    appraise(movesTo(tried), undefined, MOST_NODES).then(
      (appraisal) => setAside({ of: tried, appraisal }),
      fail,
    );
  }, [tried]);

  return {
    appraisals,
    progress: count === 0 ? 1 : appraisals.filter(Boolean).length / count,
    aside: aside && aside.of === tried ? aside.appraisal : undefined,
    error,
  };
}

/** The number of the move that is made at this ply, as the list of moves has it. */
export const moveNumberAt = ({ cursor }: ReviewProps, ply: number): number =>
  Math.floor((ply + cursor.line[0].state.side) / 2) + 1;
