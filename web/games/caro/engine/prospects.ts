import type { Cell } from "#core/games/cell";
import { CellGroups } from "./cell-groups";
import { CELL_LIMIT } from "./geometry";
import { IDLE, type Pattern, THREATS, WIN } from "./patterns";
import { WORTH_TO_MOVER, WORTH_TO_WAITER } from "./weights";

/** What one side could make on each empty cell, with the totals kept up to date. */
export class ThreatMap {
  /** The worth of them all if this side is to move, and if it is not. */
  worthToMover = 0;
  worthToWaiter = 0;

  private readonly patterns = new Uint16Array(CELL_LIMIT);
  private readonly byThreat = new CellGroups(WIN + 1);

  patternAt(cell: Cell): Pattern {
    return this.patterns[cell]!;
  }

  threatAt(cell: Cell): number {
    return THREATS[this.patterns[cell]!]!;
  }

  /** How many cells would make this threat. Idle ones are not counted. */
  count(threat: number): number {
    return this.byThreat.size(threat);
  }

  cellWith(threat: number, index = 0): Cell {
    return this.byThreat.at(threat, index);
  }

  /** Lists the cells that would make this threat or a greater one, and returns the list's end. */
  listFrom(least: number, list: Int32Array, start: number): number {
    let end = start;
    for (let threat = WIN; threat >= least; threat--) {
      for (let index = this.count(threat) - 1; index >= 0; index--) {
        list[end++] = this.cellWith(threat, index);
      }
    }
    return end;
  }

  /** Shortens a list to the cells whose threat is in this range, and returns its new end. */
  keepBetween(least: number, most: number, list: Int32Array, start: number, end: number): number {
    let kept = start;
    for (let index = start; index < end; index++) {
      const threat = this.threatAt(list[index]!);
      if (threat >= least && threat <= most) list[kept++] = list[index]!;
    }
    return kept;
  }

  set(cell: Cell, pattern: Pattern): void {
    const old = this.patterns[cell]!;
    if (old === pattern) return;
    this.patterns[cell] = pattern;
    this.worthToMover += WORTH_TO_MOVER[pattern]! - WORTH_TO_MOVER[old]!;
    this.worthToWaiter += WORTH_TO_WAITER[pattern]! - WORTH_TO_WAITER[old]!;
    const oldThreat = THREATS[old]!;
    const threat = THREATS[pattern]!;
    if (oldThreat === threat) return;
    if (oldThreat !== IDLE) this.byThreat.remove(oldThreat, cell);
    if (threat !== IDLE) this.byThreat.add(threat, cell);
  }
}
