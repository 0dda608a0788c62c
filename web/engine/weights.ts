// Evaluation as a weighted sum of features, tapered from the opening to the ending.

/** For each feature of a position, its worth at the start of a game and at the end. */
type Weights<Feature extends string = string> = Readonly<Record<Feature, readonly number[]>>;

/** Where each feature is counted, in an array of counts. */
export function placesOf<Feature extends string>(weights: Weights<Feature>) {
  const places = Object.keys(weights).map((feature, place) => [feature, place]);
  return Object.fromEntries(places) as Readonly<Record<Feature, number>>;
}

/** Counts a board's features for the side to move, and says how late the game is, from 0 to 1. */
export type Measure<GameBoard> = (board: GameBoard, counts: Float64Array) => number;

/** An evaluation that is a weighted sum, so that its weights can be fitted to played games. */
export function weigher<GameBoard>(weights: Weights, measure: Measure<GameBoard>) {
  const early = Float64Array.from(Object.values(weights), ([worth = 0]) => worth);
  const late = Float64Array.from(Object.values(weights), ([, worth = 0]) => worth);
  const counts = new Float64Array(early.length);
  return (board: GameBoard): number => {
    const lateness = measure(board, counts);
    let ifEarly = 0;
    let ifLate = 0;
    for (let place = 0; place < counts.length; place++) {
      ifEarly += counts[place]! * early[place]!;
      ifLate += counts[place]! * late[place]!;
      counts[place] = 0;
    }
    return (ifEarly + (ifLate - ifEarly) * lateness) | 0;
  };
}
