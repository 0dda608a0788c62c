// Has the computer go through a game: quickly at first, and then deeper where it matters.
//
// 1. A quick pass gives the graph, and a first guess at the turning points.
// 2. The costliest of those are checked by a deep search. One that survives is shown, and is not
//    pushed out by any that are found later.
// 3. Meanwhile a thorough pass goes over the whole game again, on the cores that are left.
// 4. The other turning points, as that pass sees them, are checked and shown too.
//
// A pass cuts the game into stretches, and each stretch is one job for one worker. A forced win
// that is proven at the start of a stretch is then traced on into the stretch before it, a ply at a
// time, as far as the move that allowed it.
//
// The finished review is the same on every device. Searches are limited by nodes and not by time,
// the stretches do not depend on the number of workers, and each job is planned only from the
// results of steps that are complete.

import type { GameState } from "#core/games/rules";
import type { BackgroundPool } from "../browser/background-pool";
import type { Appraisal, Sequel } from "../engine/searcher";
import type { RoundSoFar } from "../engine/searchers";
import type { EngineTasks } from "../games/engine-tasks";
import type { Explanation } from "../games/explainer";
import { effortFor } from "./effort";
import { type Appraisals, costOf, judgementOf } from "./judgement";
import { type Verdict, verdictsOf } from "./verdicts";

export interface AnalysedGame extends RoundSoFar {
  /** The states to appraise, by ply: one before each move, and the last if it is not over. */
  readonly states: readonly GameState[];
  /** How many of the `moves` only set up the first of those states. */
  readonly setupPlies: number;
}

export type Engines = Pick<BackgroundPool<EngineTasks>, "run">;

/** What is said against a move. */
export interface Remark extends Required<Omit<Verdict, "isDecided">> {
  readonly explanation: Explanation | null;
}

/** What the analysis has found so far. */
export interface Findings {
  readonly appraisals: Appraisals;
  /** The remarks that are sure enough to show, in the order of play. */
  readonly remarks: readonly Remark[];
  /** The plies that the reader has had the computer think longer about. */
  readonly corrected: readonly number[];
  /** How much of the work is done, from 0 to 1. */
  readonly progress: number;
}

/** Longer stretches would gain more from going backwards, but keep fewer cores busy. */
const STRETCH_PLIES = 6;

/** How many of the quick pass's turning points get a deep check. Its lesser ones are often wrong. */
const FIRST_CHECKS = 3;

/** Higher priorities run first. A job is urgent if its result goes straight to the reader. */
const PRIORITY = { pass: 0, check: 1, urgent: 2 };

/** The parts of the progress that the two passes stand for. The rest is for the last checks. */
const PROGRESS = { quick: 0.2, thorough: 0.7 };

interface Assessment {
  readonly appraisal: Appraisal;
  readonly nodes: number;
  /** It is null if no reason could be proved, and absent if none has been looked for. */
  readonly explanation?: Explanation | null;
  /** Whether the move was checked, and was still a turning point by what was known then. */
  readonly isConfirmed?: boolean;
}

/** Assessments by ply. Each step writes to a layer of its own, so that none races another. */
type Layer = Map<number, Assessment>;

/** The best assessment of each position at one moment, by ply. */
type Known = readonly (Assessment | undefined)[];

export class Analyser {
  private readonly quick: Layer = new Map();
  private readonly thorough: Layer = new Map();
  private readonly checked: Layer = new Map();
  private readonly corrected: Layer = new Map();
  /** An opening such as swap2 is not judged, since no one has a side until it is over. */
  private readonly plies: readonly number[];
  private isDone = false;

  constructor(
    private readonly game: AnalysedGame,
    private readonly pool: Engines,
    private readonly onChange: () => void,
    private readonly effort = effortFor(game.states.length),
  ) {
    this.plies = game.states.flatMap(({ opening }, ply) => (opening ? [] : ply));
  }

  async run(): Promise<void> {
    const { quick, thorough, effort } = this;
    await this.pass(quick, effort.quick);
    const firstPoints = (all: Verdict[]) =>
      all.filter(({ isTurningPoint }) => isTurningPoint).slice(0, FIRST_CHECKS);
    await Promise.all([this.settle(quick, firstPoints), this.pass(thorough, effort.thorough)]);
    await this.settle(thorough);
    this.isDone = true;
    this.onChange();
  }

  /** Replaces an appraisal with one that had more thought. */
  async correct(ply: number, appraisal: Appraisal): Promise<void> {
    const explanation = judgementOf(appraisal) && (await this.explain(ply, appraisal));
    this.corrected.set(ply, { appraisal, explanation, nodes: Infinity });
    this.onChange();
  }

  /**
   * Follows up a correction, which may prove a win or make room for another turning point. While
   * `run` is at work, it does that itself.
   */
  async followCorrections(): Promise<void> {
    if (this.isDone) await this.settle(this.thorough);
  }

  /** Appraises the position after some moves, which need not be the game's, and a move from it. */
  appraiseAside(moves: readonly string[], move?: string): Promise<Appraisal> {
    const round = this.roundAt(0, moves);
    return this.pool.run(
      (tasks) => tasks.appraise(round, move, this.effort.check),
      PRIORITY.urgent,
    );
  }

  get findings(): Findings {
    const { quick, thorough, plies, isDone } = this;
    const known = this.knownFrom([thorough, quick]);
    const appraisals = appraisalsIn(known);
    const remarks = verdictsOf(appraisals).flatMap((verdict) => {
      const { ply, appraisal, judgement, isDecided } = verdict;
      const { explanation, isConfirmed = false, nodes = 0 } = known[ply] ?? {};
      if (!judgement || explanation === undefined) return [];
      const isTurningPoint = verdict.isTurningPoint || (isConfirmed && !isDecided);
      const isSure = isTurningPoint ? nodes >= this.effort.check : isDone;
      return isSure ? { ply, appraisal, judgement, isTurningPoint, explanation } : [];
    });
    const work = PROGRESS.quick * quick.size + PROGRESS.thorough * thorough.size;
    const progress = isDone || plies.length === 0 ? 1 : work / plies.length;
    return { appraisals, remarks, corrected: [...this.corrected.keys()], progress };
  }

  private async pass(layer: Layer, nodes: number): Promise<void> {
    const earlier = this.game.states.map((_, ply) => this.quick.get(ply));
    const stretches = this.plies.flatMap((_, at) =>
      at % STRETCH_PLIES ? [] : [this.plies.slice(at, at + STRETCH_PLIES)],
    );
    await Promise.all(
      stretches.map(async (stretch) => {
        const [first = 0, last = first] = [stretch[0], stretch.at(-1)];
        const appraisals = await this.appraise(first, last, nodes, earlier, PRIORITY.pass);
        for (const [at, appraisal] of appraisals.entries())
          layer.set(first + at, { appraisal, nodes });
        this.onChange();
      }),
    );
  }

  /**
   * Traces proofs, and checks and explains the moves that `pick` takes from a list, the costliest
   * first. Each of those can call for another, so it goes on in rounds until none is left.
   */
  private async settle(pass: Layer, pick = (all: Verdict[]) => all): Promise<void> {
    for (;;) {
      const known = this.knownFrom([pass]);
      const verdicts = verdictsOf(appraisalsIn(known));
      const wanted = pick(verdicts.sort((a, b) => costOf(b.appraisal) - costOf(a.appraisal)));
      const jobs = verdicts.flatMap(
        (verdict) => this.followUp(verdict, known, wanted.includes(verdict)) ?? [],
      );
      if (jobs.length === 0) return;
      await Promise.all(jobs);
    }
  }

  /** Starts the work that a move still needs, if it needs any. */
  private followUp(verdict: Verdict, known: Known, isWanted: boolean): Promise<void> | null {
    const { ply, appraisal, judgement, isTurningPoint } = verdict;
    const { nodes = 0, explanation } = known[ply] ?? {};
    const { thorough, check } = this.effort;
    const isProven = appraisal.withPlayed === 0 || appraisal.withPlayed === 1;
    if (isWanted && isTurningPoint && nodes < check) return this.reappraise(ply, check, known);
    if (known[ply + 1]?.appraisal.proof && !isProven)
      return this.reappraise(ply, nodes < check ? thorough : check, known);
    if (!isWanted || !judgement || explanation !== undefined) return null;
    return this.explain(ply, appraisal).then((found) =>
      this.record(ply, { appraisal, nodes, explanation: found }, known),
    );
  }

  private async reappraise(ply: number, nodes: number, known: Known): Promise<void> {
    const [appraisal] = await this.appraise(ply, ply, nodes, known, PRIORITY.check);
    if (!appraisal) throw new Error("The engine gave no appraisal.");
    const isConfirmed =
      nodes >= this.effort.check &&
      verdictsOf(known.map((each, at) => (at === ply ? appraisal : each?.appraisal))).some(
        (verdict) => verdict.ply === ply && verdict.isTurningPoint,
      );
    // The reason comes at once, so that the turning point need not wait for the next round.
    const explanation = isConfirmed ? await this.explain(ply, appraisal) : undefined;
    this.record(ply, { appraisal, nodes, explanation, isConfirmed }, known);
  }

  private record(ply: number, assessment: Assessment, plannedFrom: Known): void {
    // A correction gives way only to a proof that it did not know of.
    if (this.corrected.get(ply) === plannedFrom[ply]) this.corrected.delete(ply);
    this.checked.set(ply, assessment);
    this.onChange();
  }

  private appraise(first: number, last: number, nodes: number, known: Known, priority: number) {
    const round = this.roundAt(last);
    const sequel: Sequel = { move: this.moveAt(last), proof: known[last + 1]?.appraisal.proof };
    const count = last - first + 1;
    return this.pool.run((tasks) => tasks.appraiseStretch(round, sequel, count, nodes), priority);
  }

  private async explain(ply: number, appraisal: Appraisal): Promise<Explanation | null> {
    const [{ options }, state, move] = [this.game, this.game.states[ply], this.moveAt(ply)];
    if (!state || !move) return null;
    return this.pool.run(
      (tasks) => tasks.explain(options, state, move, appraisal),
      PRIORITY.urgent,
    );
  }

  /** `passes` has the better pass first. */
  private knownFrom(passes: readonly Layer[]): Known {
    const layers = [this.corrected, this.checked, ...passes];
    return this.game.states.map((_, ply) => layers.find((layer) => layer.has(ply))?.get(ply));
  }

  private roundAt(ply: number, more: readonly string[] = []): RoundSoFar {
    const { options, start, moves, setupPlies } = this.game;
    return { options, start, moves: [...moves.slice(0, setupPlies + ply), ...more] };
  }

  private moveAt(ply: number): string | undefined {
    return this.game.moves[this.game.setupPlies + ply];
  }
}

const appraisalsIn = (known: Known): Appraisals => known.map((each) => each?.appraisal);
