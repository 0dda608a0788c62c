// Whole reviews: what they say of some games, and how they get there.

import { setImmediate as nextTurn } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { MoveTree } from "#core/games/move-tree";
import { GAMES } from "#core/games/registry";
import { accuracyOf } from "../../web/analysis/accuracy";
import { Analyser } from "../../web/analysis/analyser";
import { expectedScoresOf } from "../../web/analysis/judgement";
import { searcherFor } from "../engine/players";
import { words } from "../support/games";
import { analysedGameOf, effortOf, poolOf, reviewOf, tasksOf } from "../support/reviews";

const gameOf = (game, chosen, text, start = null) => ({
  game,
  options: { ...GAMES[game].defaults, ...chosen },
  start,
  moves: words(text),
});
const classic = (...rest) => gameOf("chess", { variant: "classic" }, ...rest);
const caro = (text) => gameOf("caro", {}, text);
const lineOf = ({ game, options, start, moves }) =>
  new MoveTree(GAMES[game].rules(options), start).follow(moves).line;
const remarkOn = ({ remarks }, ply) => remarks.find((remark) => remark.ply === ply);

const NODES = 6000;
const DISPUTED = caro("g7 h6 f6 g4 d7 h8 e7 h7 e6 h5 h4 h9");

describe("a missed win is marked, however good things still are", () => {
  test("in Caro", async () => {
    const review = await reviewOf(caro("f6 a1 g6 a3 h6 a5 i6 e6 b12 j6 c12 a2 d12 a4"), NODES);
    expect(remarkOn(review, 8)).toMatchObject({
      isTurningPoint: true,
      appraisal: { best: "j6" },
      explanation: { reason: ["caro.missesFive"] },
    });
  });

  test("in chess, where nothing is said of the side that is a queen down", async () => {
    const game = classic("h2h3 h7h6 a1a2 g8h7", "6k1/5ppp/8/8/8/8/5PPP/R2Q2K1 w - - 0 30");
    const { remarks, appraisals } = await reviewOf(game, NODES);
    expect(remarks).toMatchObject([
      { ply: 0, isTurningPoint: true, explanation: { reason: ["chess.missesMate", 1] } },
    ]);
    expect(accuracyOf(lineOf(game), appraisals, 0)).toBeLessThan(0.6);
  });

  test("in Clone", async () => {
    const game = gameOf("clone", { size: 7, reach: 1 }, "g6", "xxxxxxx/xxxxxx1/7/7/2o4/7/x6 x 0 1");
    expect((await reviewOf(game, NODES)).remarks).toMatchObject([
      { ply: 0, isTurningPoint: true, explanation: { reason: ["clone.missesWin", 1] } },
    ]);
  });
});

test("the Lasker trap is not put down to a pawn", () => {
  const game = classic("d2d4 d7d5 c2c4 e7e5 d4e5 d5d4 e2e3 f8b4 c1d2 d4e3");
  const tasks = tasksOf("chess");
  const [appraisal] = tasks.appraiseStretch(game, { move: "d2b4" }, 1, 50_000);
  const explanation = tasks.explain(game.options, lineOf(game).at(-1).state, "d2b4", appraisal);
  expect(appraisal.withBest - appraisal.withPlayed).toBeGreaterThan(0.14);
  expect(explanation?.reason).not.toEqual(["chess.missesPiece", "p"]);
});

test("once a queen is lost for nothing, no later move is a turning point", async () => {
  const moves = "e2e4 g8f6 d1h5 f6h5 f1a6 b8a6 g1f3 e7e6 f3g5 d8g5 b1c3 g5g2";
  const { remarks } = await reviewOf(classic(moves), NODES);
  expect(remarks.at(-1)).toMatchObject({ ply: 2, isTurningPoint: true });
});

test("nothing is known of who is winning until the sides of swap2 are chosen", async () => {
  const game = gameOf("caro", { opening: "swap2" }, "f6 a1 g6 two a3 h6 swap a5");
  const { appraisals, remarks } = await reviewOf(game, NODES);
  const scores = expectedScoresOf(lineOf(game), appraisals, null);
  expect(scores.map((score) => score !== undefined)).toEqual([...Array(7).fill(false), true, true]);
  expect(remarks.filter(({ ply }) => ply < 7)).toEqual([]);
});

/** Reviews a game on workers that each keep their own engine. `pick` says which job ends next. */
async function reviewInOrder(game, workerCount, pick) {
  const workers = Array.from({ length: workerCount }, () => tasksOf(game.game));
  const waiting = [];
  const pool = { run: (call) => new Promise((resolve) => waiting.push({ call, resolve })) };
  const stages = [];
  const onChange = () => stages.push(analyser.findings);
  const analyser = new Analyser(analysedGameOf(game), pool, onChange, effortOf(1500));
  const finished = analyser.run();
  for (let turn = 0; waiting.length > 0; turn++) {
    const [{ call, resolve }] = waiting.splice(pick(waiting.length, turn), 1);
    resolve(call(workers[turn % workerCount]));
    await nextTurn();
  }
  await finished;
  return stages;
}

test.each([
  DISPUTED,
  classic("e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5e5 c6e5 c4f7 e5f7"),
  gameOf("clone", {}, "b9 i9 b9c7 h8 c7d5 a1c3 a10c8 e6 j1h1 d5f3"),
])("a review of $game is the same however its jobs are shared and timed", async (game) => {
  const inTurn = await reviewInOrder(game, 1, () => 0);
  const backwards = await reviewInOrder(game, 2, (count) => count - 1);
  const mixed = await reviewInOrder(game, 5, (count, turn) => (7 * turn) % count);
  expect(inTurn.at(-1).remarks).not.toEqual([]);
  expect(backwards.at(-1)).toEqual(inTurn.at(-1));
  expect(mixed.at(-1)).toEqual(inTurn.at(-1));
});

describe("with an engine whose answers are given", () => {
  const EFFORT = { quick: 1, thorough: 10, check: 100 };
  const GAME = caro("a1 c1 e1 g1 i1 k1 a3 c3 e3 g3 i3 k3 a5 c5");

  /** `answer(ply, nodes, proof)` gives what differs from a good move in a level game. */
  async function analyse(answer) {
    const tasks = {
      explain: () => null,
      appraiseStretch({ moves }, { proof }, count, nodes) {
        const appraisals = [];
        for (let ply = moves.length; appraisals.length < count; ply--) {
          const given = answer(ply, nodes, appraisals[0] ? appraisals[0].proof : proof);
          appraisals.unshift({ withBest: 0.5, withPlayed: 0.5, refutation: [], ...given });
        }
        return appraisals;
      },
    };
    const stages = [];
    const pool = { run: (call) => nextTurn().then(() => call(tasks)) };
    const onChange = () => stages.push(analyser.findings);
    const analyser = new Analyser(analysedGameOf(GAME), pool, onChange, EFFORT);
    await analyser.run();
    return { analyser, stages };
  }
  const pointsIn = ({ remarks }) =>
    remarks.flatMap((each) => (each.isTurningPoint ? each.ply : []));

  test("a turning point is shown only once a deep search agrees, and before the end", async () => {
    const isBad = (ply, nodes) => ply === 3 || (ply === 8 && nodes < EFFORT.check);
    const { stages } = await analyse((ply, nodes) => isBad(ply, nodes) && { withPlayed: 0.1 });
    expect([...new Set(stages.flatMap(pointsIn))]).toEqual([3]);
    const first = stages.find((stage) => pointsIn(stage).length > 0);
    expect(first.progress).toBeLessThan(1);
    expect(first.appraisals).not.toContain(undefined);
  });

  test("a turning point that was shown is not pushed out by worse ones", async () => {
    const { analyser } = await analyse((ply, nodes) => {
      if (ply === 1) return { withPlayed: 0.43 };
      return nodes > EFFORT.quick && ply > 10 && ply < 14 && { withPlayed: 0.2 };
    });
    expect(pointsIn(analyser.findings)).toEqual([1, 11, 12, 13]);
  });

  test("a proof is traced through several stretches, to the move that allowed it", async () => {
    const { analyser } = await analyse((ply, _, proof) => {
      if (ply < 3 || (ply < 14 && !proof)) return {};
      const share = ply % 2 ? 0 : 1;
      return ply === 3 ? { withPlayed: 0 } : { withBest: share, withPlayed: share, proof: {} };
    });
    expect(analyser.findings.remarks).toMatchObject([{ ply: 3, judgement: "blunder" }]);
  });

  test("longer thought clears a move, or blames one, and a win that it proves is traced", async () => {
    const { analyser } = await analyse((ply, _, proof) =>
      proof ? { withPlayed: 0 } : ply === 3 && { withPlayed: 0.1 },
    );
    const accuracy = () => accuracyOf(lineOf(GAME), analyser.findings.appraisals, 1);
    expect(pointsIn(analyser.findings)).toEqual([3]);
    expect(accuracy()).toBeLessThan(1);

    await analyser.correct(3, { withBest: 0.5, withPlayed: 0.5 });
    expect([pointsIn(analyser.findings), accuracy()]).toEqual([[], 1]);

    await analyser.correct(9, { withBest: 1, withPlayed: 0.5, proof: {} });
    await analyser.followCorrections();
    expect(pointsIn(analyser.findings)).toEqual([8, 9]);
  });
});

test("after longer thought, a verdict agrees with the list of best moves", async () => {
  const analyser = new Analyser(analysedGameOf(DISPUTED), poolOf("caro"), () => {}, effortOf(2000));
  await analyser.run();
  const [ply, move] = [5, "h8"];

  const sequel = { move, proof: analyser.findings.appraisals[ply + 1].proof };
  const searcher = searcherFor(DISPUTED).follow(DISPUTED.moves.slice(0, ply));
  const { candidates, appraisal } = searcher.bestMoves(3, { nodes: 30_000 }, sequel);
  await analyser.correct(ply, appraisal);
  await analyser.followCorrections();
  const [first] = candidates;
  expect(analyser.findings.appraisals[ply]).toMatchObject({ best: first.move });
  expect(remarkOn(analyser.findings, ply)?.appraisal.best).not.toBe(move);
});
