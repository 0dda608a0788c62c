import { useEffect, useMemo, useState } from "preact/hooks";
import type { GameRecord } from "#core/games/record";
import { other, type Side } from "#core/sides";
import type { Appraisal } from "../engine/searcher";
import type { ReviewedGame } from "../files/review-link";
import { newBot } from "../games/registry";
import type { Presenter } from "../games/view";
import { shortName } from "../match/model";
import type { Study } from "./cursor";
import type { Appraisals } from "./judgement";

/** What every part of a review is drawn from. */
export interface ReviewProps extends ReviewedGame {
  readonly game: Presenter;
  readonly study: Study;
  readonly analysis: Analysis;
  /** The first side's expected share of the point at each ply, where it is known yet. */
  readonly outlooks: readonly (number | undefined)[];
  /** Empty until the whole game has been looked through. */
  readonly turningPoints: readonly number[];
}

/** A player with no name goes by their side's. */
export const nameOf = ({ record, game }: ReviewProps, side: Side): string =>
  shortName(record.names[side], record.names[other(side)]) || game.sides[side].name;

/** The number of the move that is made at this ply, as the list of moves has it. */
export const moveNumberAt = ({ study }: ReviewProps, ply: number): number =>
  Math.floor((ply + study.line[0].state.side) / 2) + 1;

/** Shared out among a game's positions. Nodes and not time, so that every device says the same. */
const NODES_FOR_GAME = 1_500_000;
const FEWEST_NODES = 4000;
const MOST_NODES = 50_000;

export interface Analysis {
  readonly appraisals: Appraisals;
  /** From 0 to 1. */
  readonly progress: number;
  /** Of the position shown, when it is off the game's own line. */
  readonly aside: Appraisal | undefined;
  readonly hasFailed: boolean;
}

/** Goes through the game from its end, so that each position is judged knowing what came of it. */
export function useAnalysis(record: GameRecord, study: Study): Analysis {
  const bot = useMemo(newBot, []);
  const count = record.moves.length + (study.ending ? 0 : 1);
  const [appraisals, setAppraisals] = useState<Appraisals>(() => Array.from({ length: count }));
  const [aside, setAside] = useState<{ of: object; appraisal: Appraisal } | null>(null);
  const [hasFailed, setHasFailed] = useState(false);
  const { game, options, start } = record;
  const appraise = (moves: readonly string[], played: string | undefined, nodes: number) =>
    bot.run("appraise", { game, options, start, moves }, played, nodes);

  async function appraiseAll() {
    const nodes = Math.min(Math.max(NODES_FOR_GAME / count, FEWEST_NODES), MOST_NODES);
    for (let ply = count - 1; ply >= 0; ply--) {
      const appraisal = await appraise(record.moves.slice(0, ply), record.moves[ply], nodes);
      setAppraisals((known) => known.with(ply, appraisal));
    }
  }

  useEffect(() => {
    appraiseAll().catch(() => setHasFailed(true));
    return () => bot.stop();
  }, []);

  const { shown } = study;
  useEffect(() => {
    if (!study.isAside || study.isOver) return;
    appraise(study.movesToShown, undefined, MOST_NODES).then(
      (appraisal) => setAside({ of: shown, appraisal }),
      () => setHasFailed(true),
    );
  }, [shown]);

  return {
    appraisals,
    progress: count === 0 ? 1 : appraisals.filter(Boolean).length / count,
    aside: aside?.of === shown ? aside.appraisal : undefined,
    hasFailed,
  };
}
