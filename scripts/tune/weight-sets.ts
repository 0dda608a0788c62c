// The sets of weights that `npm run tune` can learn, each with its training settings and its prior.

import type { GameId } from "#core/games/registry";
import type { Options } from "#core/games/rules";

export interface Setting {
  readonly options: Options;
  /** A starting position other than the usual one. */
  readonly start?: string;
}

/** How self-play goes. */
export interface Recipe {
  /** The search's limit for each move. */
  readonly nodes: number;
  /**
   * A position is sharp if a search changes its expected share by this much. It then gets more
   * nodes, since weak play there would make the result a lottery.
   */
  readonly surprise: number;
  /**
   * One game in this many is played from the start. The others branch off the game before, where it
   * was still open, which gives more late positions.
   */
  readonly freshOneIn: number;
  /** One position in this many gives a sample for the ranking of moves. */
  readonly rankedOneIn: number;
  /**
   * How much each ply's `naiveScore` counts in the targets of the plies before it. Clone at reach 2
   * is drawn so often that results alone would rate every middle game as level.
   */
  readonly naiveWeight: number;
}

const PLAIN: Recipe = { nodes: 300, surprise: 1, freshOneIn: 1, rankedOneIn: 3, naiveWeight: 0 };

export interface WeightSet {
  readonly game: GameId;
  readonly file: string;
  /** Each training game is played under one of these, picked at random. */
  readonly settings: readonly Setting[];
  readonly games: number;
  readonly generations: number;
  readonly recipe: Recipe;
  /** The starting weights, by the name of their table. All other weights start at 0. */
  readonly guesses: Readonly<Record<string, readonly number[]>>;
  /** The prior's standard deviation in log-odds, by the name of the table. */
  readonly deviations: Readonly<Record<string, number>>;
  readonly defaultDeviation: number;
}

const times = (count: number, options: Options): Setting[] => Array(count).fill({ options });

/** A start may have holes, so the network must meet some. */
const STARTS_WITH_HOLES = [
  { size: 7, start: "x5o/7/2-1-2/7/2-1-2/7/o5x x" },
  { size: 7, start: "x2-2o/3-3/7/--3--/7/3-3/o2-2x x" },
  { size: 8, start: "x6o/2-2-2/1-4-1/3--3/3--3/1-4-1/2-2-2/o6x x" },
];

/** `bySize` says how often each size is played, for each time that a start with holes is. */
const cloneAt = (reach: number, bySize: Record<number, number>, games: number): WeightSet => ({
  game: "clone",
  file: `weights-reach-${reach}.json`,
  settings: [
    ...Object.entries(bySize).flatMap(([size, count]) => times(count, { size: +size, reach })),
    ...STARTS_WITH_HOLES.map(({ size, start }) => ({ options: { size, reach }, start })),
  ],
  games,
  generations: 300,
  recipe: {
    nodes: 300,
    surprise: 0.08,
    freshOneIn: 3,
    rankedOneIn: 20,
    naiveWeight: reach === 2 ? 0.01 : 0,
  },
  guesses: {},
  deviations: { moveTarget: 0.4, moveSource: 0.4 },
  defaultDeviation: 1,
});

/**
 * In chess, the value of each step between a king and a passed pawn, by the pawn's steps to
 * promotion.
 */
const BY_STEPS = [0, 40, 28, 16, 8, 4, 0, 0, 0, 0];
/** In Caro, the value of each shape, from nothing up to a five. */
const BY_SHAPE = [0, 0, 0, 4, 8, 8, 8, 16, 16, 50, 50, 60, 200, 300];

export const WEIGHT_SETS: Readonly<Record<string, WeightSet>> = {
  "clone-1": cloneAt(1, { 7: 60, 8: 1, 9: 1, 10: 3 }, 36_000),
  "clone-2": cloneAt(2, { 7: 4, 8: 4, 9: 2, 10: 20 }, 11_000),
  chess: {
    game: "chess",
    file: "weights.json",
    settings: [...times(3, { variant: "dragon" }), ...times(1, { variant: "classic" })],
    games: 5000,
    generations: 24,
    recipe: PLAIN,
    guesses: {
      turn: [12, 5],
      material: [60, 105, 250, 270, 280, 320, 350, 540, 850, 1050, 700, 840],
      mobility: Array.from({ length: 6 * 12 }, (_, at) => [
        5 * (at % 12) - 25,
        7 * (at % 12) - 35,
      ]).flat(),
      passed: [0, 0, 70, 220, 30, 130, 10, 70, 0, 35, 0, 15],
      passedKings: [
        ...BY_STEPS.flatMap((value) => [0, -value / 2]),
        ...BY_STEPS.flatMap((value) => [0, value]),
      ],
      unstoppable: [0, 200],
    },
    deviations: {
      material: 0.3,
      threat: 0.15,
      checks: 0.15,
      passed: 0.15,
      passedPath: 0.15,
      unstoppable: 0.5,
      bishopPair: 0.15,
      kingDistance: 0.03,
      kingPressure: 0.03,
      openLines: 0.03,
      bishopPawns: 0.03,
      passedKings: 0.04,
      mobility: 0.05,
      pawnPlace: 0.05,
      moveRanks: 0.4,
      moveFiles: 0.4,
      moveDanger: 1,
      moveKingDistance: 0.4,
      moveThreatens: 1,
      moveChecks: 1,
      moveCastles: 1,
      moveSacrifices: 1,
    },
    defaultDeviation: 0.08,
  },
  caro: {
    game: "caro",
    file: "weights.json",
    settings: [
      ...times(1, { size: 12, rule: "freestyle" }),
      ...times(2, { size: 15, rule: "freestyle" }),
      ...times(1, { size: 12, rule: "exact" }),
      ...times(1, { size: 12, rule: "blocked" }),
    ],
    games: 60_000,
    generations: 24,
    recipe: { ...PLAIN, nodes: 400 },
    guesses: {
      tempo: [160],
      moverShapes: BY_SHAPE,
      opponentShapes: BY_SHAPE.map((value) => -value),
      makeShapes: BY_SHAPE.map((value) => 20 * value),
      spoilShapes: BY_SHAPE.map((value) => 15 * value),
    },
    deviations: {
      tempo: 0.5,
      profile: 0.2,
      profilePair: 0.1,
      moveFollows: 0.5,
      moveAnswers: 0.5,
      makeShapes: 1,
      makeTwos: 0.5,
      makeThrees: 0.3,
      spoilShapes: 1,
      spoilTwos: 0.5,
      spoilThrees: 0.3,
      moverThrees: 0.03,
      opponentThrees: 0.03,
    },
    defaultDeviation: 0.06,
  },
};
