// What a review is drawn from: the game, the reader's place in it, and what the computer makes of both.

import { useEffect, useMemo, useState } from "preact/hooks";
import { endOf, type MoveNode, MoveTree, movesTo } from "#core/games/move-tree";
import type { GameRecord } from "#core/games/record";
import type { GameOutcome, Rules } from "#core/games/rules";
import type { Appraisal } from "../engine/searcher";
import type { ReviewedGame } from "../files/review-link";
import { engineErrorOf, newEngine } from "../games/computer";
import { type GameView, type Presenter, usePresenter } from "../games/view";
import { type Cursor, useCursor } from "./cursor";
import {
  type Appraisals,
  MOST_NODES,
  nodesForEach,
  outlooksOf,
  turningPointsOf,
} from "./judgement";
import { keptPlace, useKeepPlace } from "./kept-place";
import { NO_NOTES, type Notes, placeNotes } from "./notes";

export interface ReviewProps extends ReviewedGame {
  readonly game: Presenter;
  readonly cursor: Cursor;
  readonly notes: Notes;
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
  /** Another move in place of the one at this ply, with as much thought as that one had. */
  appraiseInstead(ply: number, move: string): Promise<Appraisal>;
}

export function useReview(gameView: GameView, reviewed: ReviewedGame): ReviewProps {
  const game = usePresenter(gameView, reviewed.record.options, reviewed.record.firstMark);
  const { tree, line, opensAt, ...followed } = useMemo(() => followGame(game.rules, reviewed), []);
  const { record, ending } = followed;
  const cursor = useCursor(tree, line, opensAt);
  useKeepPlace(cursor.shown);
  // A real game may have gone on past a draw that no one claimed.
  const goesOn = !cursor.isAside && cursor.shown !== endOf(line);
  const isOver = !goesOn && game.rules.outcome(cursor.shown.state) !== null;
  const positions = record.moves.length + (ending ? 0 : 1);
  const analysis = useAnalysis(record, positions, cursor.isAside && !isOver ? cursor.shown : null);
  const { appraisals, progress } = analysis;
  const outlooks = outlooksOf(line, appraisals, ending);
  const turningPoints = progress < 1 ? [] : turningPointsOf(appraisals);
  return { ...reviewed, ...followed, game, cursor, isOver, analysis, outlooks, turningPoints };
}

function followGame(rules: Rules, { record, hasLostNotes }: ReviewedGame) {
  const tree = new MoveTree(rules, record.start);
  const { line } = tree.follow(record.moves);
  const notes = placeNotes(tree, line, record.annotations ?? {});
  return {
    tree,
    line,
    ending: rules.outcome(endOf(line).state),
    record: notes ? record : { ...record, annotations: undefined },
    notes: notes ?? NO_NOTES,
    hasLostNotes: hasLostNotes || !notes,
    opensAt: keptPlace(tree),
  };
}

/** Goes through the game from its end, so that each position is judged knowing what came of it. */
function useAnalysis(record: GameRecord, count: number, tried: MoveNode | null): Analysis {
  const engine = useMemo(newEngine, []);
  const [appraisals, setAppraisals] = useState<Appraisals>(() => Array.from({ length: count }));
  const [aside, setAside] = useState<{ of: MoveNode; appraisal: Appraisal } | null>(null);
  const [error, setError] = useState<Analysis["error"]>(null);
  const fail = (cause: unknown) => setError(engineErrorOf(cause));
  const { game, options, start } = record;
  const after = (moves: readonly string[]) => ({ game, options, start, moves });

  const appraise = (ply: number, move: string | undefined) =>
    engine.run((tasks) =>
      tasks.appraise(after(record.moves.slice(0, ply)), move, nodesForEach(count)),
    );

  async function appraiseAll() {
    for (let ply = count - 1; ply >= 0; ply--) {
      const appraisal = await appraise(ply, record.moves[ply]);
      setAppraisals((known) => known.map((old, at) => (at === ply ? appraisal : old)));
    }
  }

  useEffect(() => {
    appraiseAll().catch(fail);
    return () => engine.stop();
  }, []);

  useEffect(() => {
    if (!tried) return;
    engine
      .run((tasks) => tasks.appraiseAside(after(movesTo(tried)), MOST_NODES))
      .then((appraisal) => setAside({ of: tried, appraisal }), fail);
  }, [tried]);

  return {
    appraisals,
    progress: count === 0 ? 1 : appraisals.filter(Boolean).length / count,
    aside: aside && aside.of === tried ? aside.appraisal : undefined,
    error,
    appraiseInstead: appraise,
  };
}

/** The position shown is off the game's own line, where the file has been too. */
export const isInVariation = ({ cursor, notes }: ReviewProps): boolean =>
  cursor.isAside && notes.variations.has(cursor.shown);
