import { signal } from "@preact/signals";
import type { Cell } from "#core/games/cell";
import type { Picks, Step } from "./scene";

export interface Chosen {
  readonly step: Step;
  readonly wasDragged: boolean;
}

export interface Terms {
  /** Null while the player cannot pick anything. */
  readonly picks: Picks | null;
  /** It is not the player's turn, so a move is only queued. */
  readonly isEarly: boolean;
  /** A target must be chosen twice. */
  readonly mustConfirm: boolean;
  onMove(move: string): void;
}

/** A move in the making, whether by pointer or keyboard. Each position gets a new one. */
export class Selection {
  readonly picked = signal<Cell | null>(null);
  /** The steps to choose among, once both cells are known and more than one move fits. */
  readonly choices = signal<readonly Step[]>([]);
  /** The step that waits for its confirmation. */
  readonly proposed = signal<Step | null>(null);
  /** The premove. */
  readonly queued = signal<Step | null>(null);
  lastChosen: Chosen | null = null;

  /** It carries on from `earlier` as far as it can, so the opponent's move takes nothing in hand. */
  constructor(
    private readonly terms: Terms,
    earlier?: Selection,
  ) {
    if (!earlier) return;
    const picked = earlier.picked.peek();
    const stillOpen = (old: readonly (Step | null)[]) =>
      terms.picks?.steps.filter(({ move, from, to }) =>
        old.some((step) => step?.move === move && step.from === from && step.to === to),
      ) ?? [];
    this.picked = signal(picked !== null && this.canPick(picked) ? picked : null);
    this.choices = signal(stillOpen(earlier.choices.peek()));
    this.proposed = signal(stillOpen([earlier.proposed.peek()])[0] ?? null);
    this.queued = earlier.queued;
    this.lastChosen = earlier.lastChosen;
  }

  get isOpen(): boolean {
    return this.terms.picks !== null;
  }

  /** Every move that could be played now, whatever is in hand. */
  get dueSteps(): readonly Step[] {
    return (!this.terms.isEarly && this.terms.picks?.steps) || [];
  }

  get isEmpty(): boolean {
    return this.picked.value === null && !this.proposed.value && !this.queued.value;
  }

  canPick(cell: Cell): boolean {
    return this.terms.picks?.sources.includes(cell) ?? false;
  }

  /** The steps that are open, given what has been picked so far. */
  steps(): readonly Step[] {
    if (this.choices.value.length > 0) return this.choices.value;
    return this.terms.picks?.steps.filter(({ from }) => from === this.picked.value) ?? [];
  }

  isTarget(cell: Cell): boolean {
    return this.steps().some(({ to }) => to === cell);
  }

  /** What a click on a cell does: play to it, pick it, or drop what was picked or queued. */
  activate(cell: Cell, wasDragged = false): void {
    const [step, ...others] = this.steps().filter(({ to }) => to === cell);
    if (!step || step.move === this.queued.value?.move) {
      const picks = this.canPick(cell) && cell !== this.picked.value;
      this.drop();
      if (picks) this.picked.value = cell;
    } else if (others.length > 0) {
      this.proposed.value = null;
      this.choices.value = [step, ...others];
    } else if (this.terms.mustConfirm && step !== this.proposed.value) {
      this.queued.value = null;
      this.proposed.value = step;
    } else {
      this.choose(step, wasDragged);
    }
  }

  choose(step: Step, wasDragged = false): void {
    this.drop();
    if (this.terms.isEarly) {
      this.queued.value = step;
      return;
    }
    this.lastChosen = { step, wasDragged };
    this.terms.onMove(step.move);
  }

  drop(): void {
    this.picked.value = null;
    this.choices.value = [];
    this.proposed.value = null;
    this.queued.value = null;
  }
}
