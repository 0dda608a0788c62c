import { signal } from "@preact/signals";
import type { Cell } from "../../worker/core/games/cell";
import type { Picks, Step } from "./scene";

export interface Chosen {
  readonly step: Step;
  readonly wasDragged: boolean;
}

/** A move in the making, whether by pointer or keyboard. Each position gets a new one. */
export class Selection {
  readonly picked = signal<Cell | null>(null);
  /** The steps to choose among, once both cells are known and more than one move fits. */
  readonly choices = signal<readonly Step[]>([]);

  constructor(
    private readonly picks: Picks | null,
    private readonly onChosen: (chosen: Chosen) => void,
  ) {}

  canPick(cell: Cell): boolean {
    return this.picks?.sources.includes(cell) ?? false;
  }

  /** The steps that are open, given what has been picked so far. */
  steps(): readonly Step[] {
    if (this.choices.value.length > 0) return this.choices.value;
    return this.picks?.steps.filter(({ from }) => from === this.picked.value) ?? [];
  }

  isTarget(cell: Cell): boolean {
    return this.steps().some(({ to }) => to === cell);
  }

  /** What a click on a cell does: play to it, pick it, or drop what was picked. */
  activate(cell: Cell, wasDragged = false): void {
    const [step, ...others] = this.steps().filter(({ to }) => to === cell);
    if (!step) this.picked.value = this.canPick(cell) && cell !== this.picked.value ? cell : null;
    else if (others.length > 0) this.choices.value = [step, ...others];
    else this.choose(step, wasDragged);
  }

  choose(step: Step, wasDragged = false): void {
    this.drop();
    this.onChosen({ step, wasDragged });
  }

  drop(): void {
    this.picked.value = null;
    this.choices.value = [];
  }
}
