// One round of tuning: the computer plays itself, and its weights are fitted to how the games went.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { ChessBoard } from "#core/games/chess/board";
import { type Board, boardOf } from "#core/games/mechanics";
import { GAMES, type GameId } from "#core/games/registry";
import type { GameState, Options } from "#core/games/rules";
import { playLegal } from "../../../test/support/games";
import { type Random, seeded } from "../../../test/support/random";
import { Budget } from "../../../web/engine/budget";
import { BEYOND } from "../../../web/engine/evaluator";
import { Searcher } from "../../../web/engine/searcher";
import { EvalInfo, measure as measureChess } from "../../../web/games/chess/engine/features";
import { measure as measureClone } from "../../../web/games/clone/engine/features";
import { EVALUATORS } from "../../../web/games/evaluators";
import { ROOT } from "../../tools.js";
import { errorOf, fit, type Sample, shareAt } from "./fit";

interface Subject {
  readonly game: GameId;
  readonly file: string;
  /** Played by turns. */
  readonly settings: readonly Options[];
  /** Fills in each feature's count, and returns how late in the game it is. */
  measure(board: Board, counts: Float64Array): number;
}

const cloneAt = (reach: number): Subject => ({
  game: "clone",
  file: `weights-reach-${reach}.json`,
  settings: [10, 10, 7].map((size) => ({ size, reach })),
  measure: measureClone,
});

const SUBJECTS: Record<string, Subject> = {
  chess: {
    game: "chess",
    file: "weights.json",
    settings: ["dragon", "dragon", "classic"].map((variant) => ({ variant })),
    measure: (board: ChessBoard, counts) => measureChess(new EvalInfo(board), counts),
  },
  "clone-1": cloneAt(1),
  "clone-2": cloneAt(2),
};

const RANDOM_PLIES = 6;
const LONGEST_GAME = 400;
/** A position's target is the later scores and the result, each ply counting this much less. */
const FADE = 0.95;
/** A game is given up at so many clear leads, since the rest of it would teach little. */
const DECISIVE = 4;
const STIFFNESS = 2e-4;

const number = (usual: number) => ({ type: "string", default: String(usual) }) as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: number(600), nodes: number(400), seed: number(1) },
});
const subject =
  SUBJECTS[positionals[0] ?? ""] ?? assert.fail(`Name one of ${Object.keys(SUBJECTS).join(", ")}.`);

const evaluator = EVALUATORS[subject.game];
const path = join(ROOT, "web/games", subject.game, "engine", subject.file);
const named: Record<string, number[]> = JSON.parse(readFileSync(path, "utf8"));
const features = Object.keys(named);
const { clearLead } = evaluator.tuning(subject.settings[0] ?? {});
const tables = subject.settings.map((options) => ({
  options,
  searcher: new Searcher(evaluator, options, null),
}));

/** Each position that the search judged, and the first side's share of the points. */
function selfPlay(options: Options, searcher: Searcher, random: Random) {
  const rules = GAMES[subject.game].rules(options);
  const moves: string[] = [];
  const judged = [];
  let state = rules.usualStart;
  while (!rules.outcome(state) && moves.length < LONGEST_GAME) {
    const { move, score } = searcher.follow(moves).analyse({ nodes: Number(values.nodes) });
    if (Math.abs(score) > DECISIVE * clearLead) {
      return { judged, result: Number(score > 0 === (state.side === 0)) };
    }
    const isRandom = moves.length < RANDOM_PLIES;
    if (!isRandom) judged.push({ state, score });
    const played = isRandom ? random.pick(rules.legalMoves(state)) : move;
    moves.push(played);
    state = playLegal(rules, state, played);
  }
  const winner = rules.outcome(state)?.winner ?? null;
  return { judged, result: winner === null ? 0.5 : 1 - winner };
}

/** Early and late counts, by turns. Null in the middle of an exchange, where they would mislead. */
function countsAt(options: Options, { position }: GameState) {
  const board = boardOf(evaluator.mechanics(options), position);
  const counts = new Float64Array(features.length);
  const lateness = subject.measure(board, counts);
  const searchable = evaluator.searchable(board, options);
  const settled = searchable.quiesce(-BEYOND, BEYOND, 0, new Budget({}));
  if (searchable.isUrgent() || settled !== searchable.evaluate()) return null;
  return Float32Array.from(
    [...counts].flatMap((count) => [count * (1 - lateness), count * lateness]),
  );
}

const samples: Sample[] = [];
const random = seeded(Number(values.seed));
for (let game = 0; game < Number(values.games); game++) {
  const { options, searcher } = tables[game % tables.length] ?? assert.fail();
  const { judged, result } = selfPlay(options, searcher, random);
  let outlook = result;
  for (const { state, score } of judged.reverse()) {
    const forMover = (share: number) => (state.side === 0 ? share : 1 - share);
    outlook = FADE * outlook + (1 - FADE) * forMover(shareAt(score, clearLead));
    const counts = random.below(3) === 0 && countsAt(options, state);
    if (counts) samples.push({ counts, target: forMover(outlook), result: forMover(result) });
  }
}

const old = Object.values(named).flat();
const fitted = fit(samples, old, clearLead, STIFFNESS);
const rounded = (weight: number) => Math.round(10 * weight) / 10;
const lines = features.map((feature, index) => {
  const pair = fitted.slice(2 * index, 2 * index + 2).map(rounded);
  return `  "${feature}": [${pair.join(", ")}]`;
});
writeFileSync(path, `{\n${lines.join(",\n")}\n}\n`);

const errors = [old, fitted].map((weights) => errorOf(samples, weights, clearLead));
console.log(
  `${samples.length} positions. Squared error against results: ${errors.join(", then ")}`,
);
