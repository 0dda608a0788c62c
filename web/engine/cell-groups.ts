import type { Cell } from "#core/games/cell";

/** Every cell of every board is below this. */
export const CELL_LIMIT = 24 * 32;

/** Cells sorted into numbered groups, which can be counted and listed with no scan of the board. */
export class CellGroups {
  private readonly members: Int16Array;
  private readonly sizes: Int32Array;
  private readonly places = new Int32Array(CELL_LIMIT);

  constructor(groups: number) {
    this.members = new Int16Array(groups * CELL_LIMIT);
    this.sizes = new Int32Array(groups);
  }

  size(group: number): number {
    return this.sizes[group]!;
  }

  /** The order changes as cells come and go. */
  at(group: number, index: number): Cell {
    return this.members[group * CELL_LIMIT + index]!;
  }

  add(group: number, cell: Cell): void {
    const place = group * CELL_LIMIT + this.sizes[group]!++;
    this.members[place] = cell;
    this.places[cell] = place;
  }

  remove(group: number, cell: Cell): void {
    const last = this.at(group, --this.sizes[group]!);
    const place = this.places[cell]!;
    this.members[place] = last;
    this.places[last] = place;
  }
}
