// A game's learnt weights. Its evaluation and its ranking of moves are both sums of them, so one
// tuner can fit either to played games.

/** Names the tables of a set of weights, and gives each its place among them all. */
export class Layout {
  readonly tables: { readonly name: string; readonly start: number; readonly size: number }[] = [];
  size = 0;

  /** A table for `Weights.at`. */
  plain(name: string, size = 1): number {
    const start = this.size;
    this.tables.push({ name, start, size });
    this.size += size;
    return start;
  }

  /** A table for `Weights.add`: for each feature, its worth early in a game and late. */
  tapered(name: string, features = 1): number {
    return this.plain(name, 2 * features);
  }
}

/** Hears which weights a sum is made of. */
export interface Trace {
  note(place: number, count: number): void;
  /** What has been noted was the early halves of tapered features. */
  taper(lateness: number): void;
}

export class Weights {
  readonly values: Int16Array;
  /** Set by the tuner. While it is, no sum may come from a cache. */
  trace: Trace | null = null;

  /** The tapered sum so far, were it early in the game, and were it late. */
  early = 0;
  late = 0;

  constructor(
    readonly layout: Layout,
    tables: Readonly<Record<string, readonly number[]>>,
  ) {
    this.values = new Int16Array(layout.size);
    for (const { name, start } of layout.tables) this.values.set(tables[name] ?? [], start);
  }

  at(table: number, index: number): number {
    this.trace?.note(table + index, 1);
    return this.values[table + index]!;
  }

  add(table: number, feature: number, count: number): void {
    const place = table + 2 * feature;
    this.trace?.note(place, count);
    this.early = (this.early + Math.imul(this.values[place]!, count)) | 0;
    this.late = (this.late + Math.imul(this.values[place + 1]!, count)) | 0;
  }

  /** Adds each of the first `length` features once. For many, this is far quicker than `add`. */
  addEach(table: number, features: Uint16Array, length: number): void {
    const { values, trace } = this;
    let { early, late } = this;
    for (let index = 0; index < length; index++) {
      const place = table + 2 * features[index]!;
      early = (early + values[place]!) | 0;
      late = (late + values[place + 1]!) | 0;
    }
    this.early = early;
    this.late = late;
    for (let index = 0; trace && index < length; index++)
      trace.note(table + 2 * features[index]!, 1);
  }

  /** Ends a tapered sum. `lateness` runs from 0 to 1. */
  total(lateness: number): number {
    const { early, late } = this;
    this.trace?.taper(lateness);
    this.early = this.late = 0;
    return (early + (late - early) * lateness) | 0;
  }
}
