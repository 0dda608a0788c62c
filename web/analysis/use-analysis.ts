// Runs a game's analysis for as long as its review is open.

import { useEffect, useMemo, useState } from "preact/hooks";
import { type MoveNode, movesTo } from "#core/games/move-tree";
import type { GameId } from "#core/games/registry";
import { BackgroundPool, usableCores } from "../browser/background-pool";
import type { Appraisal } from "../engine/searcher";
import { engineErrorOf, newEngine } from "../games/computer";
import { type AnalysedGame, Analyser, type Findings } from "./analyser";

export interface Analysis extends Findings {
  /** The appraisal of the position shown, when the reader is trying other moves. */
  readonly aside: Appraisal | undefined;
  readonly error: ReturnType<typeof engineErrorOf> | null;
  /** Appraises another move at this ply, as deep as a turning point is checked. */
  appraiseInstead(ply: number, move: string): Promise<Appraisal>;
  /** Replaces the appraisal of the position shown. It resolves once the review has changed. */
  correct(shown: MoveNode, appraisal: Appraisal): Promise<void>;
  /** Starts again, after an error. */
  restart(): void;
}

/** `tried` is the position shown, if the reader has left the game to try other moves. */
export function useAnalysis(id: GameId, game: AnalysedGame, tried: MoveNode | null): Analysis {
  const start = () => {
    const pool = new BackgroundPool(() => newEngine(id), usableCores());
    const analyser: Analyser = new Analyser(game, pool, () => setFindings(analyser.findings));
    return { pool, analyser };
  };
  const [restarts, setRestarts] = useState(0);
  const { pool, analyser } = useMemo(start, [restarts]);
  const [findings, setFindings] = useState(() => analyser.findings);
  const [asides, setAsides] = useState<ReadonlyMap<MoveNode, Appraisal>>(new Map());
  const [error, setError] = useState<Analysis["error"]>(null);

  function fail(cause: unknown) {
    pool.stop();
    setError(engineErrorOf(cause));
  }

  useEffect(() => {
    analyser.run().then(() => pool.keepOne(), fail);
    return () => pool.stop();
  }, [analyser]);

  useEffect(() => {
    if (!tried || asides.has(tried) || error) return;
    // A correction that has come in the meantime stands.
    analyser
      .appraiseAside(movesTo(tried))
      .then((appraisal) => setAsides((known) => new Map([[tried, appraisal], ...known])), fail);
  }, [analyser, tried]);

  const { moves, setupPlies } = game;
  return {
    ...findings,
    aside: tried ? asides.get(tried) : undefined,
    error,
    appraiseInstead: (ply, move) =>
      analyser.appraiseAside(moves.slice(setupPlies, setupPlies + ply), move),
    async correct(shown, appraisal) {
      if (shown === tried) return setAsides((known) => new Map(known).set(shown, appraisal));
      await analyser.correct(shown.ply, appraisal);
      analyser.followCorrections().catch(fail);
    },
    restart() {
      setError(null);
      setRestarts(restarts + 1);
    },
  };
}
