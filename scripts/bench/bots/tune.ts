// One round of tuning: the computer plays itself, and its weights are fitted to how the games went.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { boardOf } from "../../../worker/core/games/mechanics";
import { GAMES } from "../../../worker/core/games/registry";
import { seeded } from "../../../test/support/random";
import { Budget } from "../../../web/engine/budget";
import { BEYOND } from "../../../web/engine/scores";
import { Searcher } from "../../../web/engine/searcher";
import { measure as measureChess } from "../../../web/games/chess/engine/features";
import { Survey } from "../../../web/games/chess/engine/survey";
import { measure as measureClone } from "../../../web/games/clone/engine/features";
import { EVALUATORS } from "../../../web/games/evaluators";
import { ROOT } from "../../tools.js";
import { errorOf, fit, shareAt } from "./fit";

const cloneAt = (reach) => ({
  game: "clone",
  file: `weights-reach-${reach}.json`,
  settings: [10, 10, 7].map((size) => ({ size, reach })),
  measure: measureClone,
});

const SUBJECTS = {
  chess: {
    game: "chess",
    file: "weights.json",
    settings: ["dragon", "dragon", "classic"].map((variant) => ({ variant })),
    measure: (board, counts) => measureChess(new Survey(board), counts),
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

const number = (usual) => ({ type: "string", default: String(usual) });
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: number(600), nodes: number(400), seed: number(1) },
});
const subject = SUBJECTS[positionals[0]];
if (!subject) throw new Error(`Name one of ${Object.keys(SUBJECTS).join(", ")}.`);

const evaluator = EVALUATORS[subject.game];
const path = join(ROOT, "web/games", subject.game, "brain", subject.file);
const named = JSON.parse(readFileSync(path, "utf8"));
const features = Object.keys(named);
const { clearLead } = evaluator.tuning(subject.settings[0]);
const thinkers = subject.settings.map((options) => new Searcher(evaluator, options, null));

/** Each position that the search judged, and the first side's share of the points. */
function selfPlay(options, searcher, random) {
  const rules = GAMES[subject.game].rules(options);
  const moves = [];
  const judged = [];
  let state = rules.usualStart;
  while (!rules.outcome(state) && moves.length < LONGEST_GAME) {
    const { move, score } = searcher.follow(moves).analyse({ nodes: Number(values.nodes) });
    if (Math.abs(score) > DECISIVE * clearLead) {
      return { judged, result: Number(score > 0 === (state.side === 0)) };
    }
    const isRandom = moves.length < RANDOM_PLIES;
    if (!isRandom) judged.push({ state, score });
    moves.push(isRandom ? random.pick(rules.legalMoves(state)) : move);
    state = rules.play(state, moves.at(-1));
  }
  const winner = rules.outcome(state)?.winner ?? null;
  return { judged, result: winner === null ? 0.5 : 1 - winner };
}

/** Early and late counts, by turns. Null in the middle of an exchange, where they would mislead. */
function countsAt(options, { position }) {
  const board = boardOf(evaluator.mechanics(options), position);
  const counts = new Float64Array(features.length);
  const lateness = subject.measure(board, counts);
  const searchable = evaluator.searchable(board, options);
  const settled = searchable.settle(-BEYOND, BEYOND, 0, new Budget({}));
  if (searchable.isUrgent() || settled !== searchable.evaluate()) return null;
  return Float32Array.from(
    [...counts].flatMap((count) => [count * (1 - lateness), count * lateness]),
  );
}

const samples = [];
const random = seeded(Number(values.seed));
for (let game = 0; game < Number(values.games); game++) {
  const index = game % thinkers.length;
  const options = subject.settings[index];
  const { judged, result } = selfPlay(options, thinkers[index], random);
  let outlook = result;
  for (const { state, score } of judged.reverse()) {
    const forMover = (share) => (state.side === 0 ? share : 1 - share);
    outlook = FADE * outlook + (1 - FADE) * forMover(shareAt(score, clearLead));
    const counts = random.below(3) === 0 && countsAt(options, state);
    if (counts) samples.push({ counts, target: forMover(outlook), result: forMover(result) });
  }
}

const old = Object.values(named).flat();
const fitted = fit(samples, old, clearLead, STIFFNESS);
const rounded = (weight) => Math.round(10 * weight) / 10;
const lines = features.map((feature, index) => {
  const pair = fitted.slice(2 * index, 2 * index + 2).map(rounded);
  return `  "${feature}": [${pair.join(", ")}]`;
});
writeFileSync(path, `{\n${lines.join(",\n")}\n}\n`);

const errors = [old, fitted].map((weights) => errorOf(samples, weights, clearLead, "result"));
console.log(
  `${samples.length} positions. Squared error against results: ${errors.join(", then ")}`,
);
