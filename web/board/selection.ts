import { signal } from "@preact/signals";
import type { Cell } from "#core/games/cell";
import type { Gesture, Picks } from "./scene";

export interface ChosenGesture {
  readonly gesture: Gesture;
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
  /** The gestures to choose among, once both cells are known and more than one move fits. */
  readonly choices = signal<readonly Gesture[]>([]);
  /** The gesture that waits for its confirmation. */
  readonly proposed = signal<Gesture | null>(null);
  /** The premove. */
  readonly queued = signal<Gesture | null>(null);
  lastChosen: ChosenGesture | null = null;

  /** It carries on from `earlier` as far as it can, so the opponent's move takes nothing in hand. */
  constructor(
    private readonly terms: Terms,
    earlier?: Selection,
  ) {
    if (!earlier) return;
    const picked = earlier.picked.peek();
    const stillOpen = (old: readonly (Gesture | null)[]) =>
      terms.picks?.gestures.filter(({ move, from, to }) =>
        old.some((gesture) => gesture?.move === move && gesture.from === from && gesture.to === to),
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
  get dueGestures(): readonly Gesture[] {
    return (!this.terms.isEarly && this.terms.picks?.gestures) || [];
  }

  get isEmpty(): boolean {
    return this.picked.value === null && !this.proposed.value && !this.queued.value;
  }

  canPick(cell: Cell): boolean {
    return this.terms.picks?.sources.includes(cell) ?? false;
  }

  /** The gestures that are open, given what has been picked so far. */
  gestures(): readonly Gesture[] {
    if (this.choices.value.length > 0) return this.choices.value;
    return this.terms.picks?.gestures.filter(({ from }) => from === this.picked.value) ?? [];
  }

  isTarget(cell: Cell): boolean {
    return this.gestures().some(({ to }) => to === cell);
  }

  /** What a click on a cell does: play to it, pick it, or drop what was picked or queued. */
  activate(cell: Cell, wasDragged = false): void {
    const [gesture, ...others] = this.gestures().filter(({ to }) => to === cell);
    if (!gesture || gesture.move === this.queued.value?.move) {
      const picks = this.canPick(cell) && cell !== this.picked.value;
      this.drop();
      if (picks) this.picked.value = cell;
    } else if (others.length > 0) {
      this.proposed.value = null;
      this.choices.value = [gesture, ...others];
    } else if (this.terms.mustConfirm && gesture !== this.proposed.value) {
      this.queued.value = null;
      this.proposed.value = gesture;
    } else {
      this.choose(gesture, wasDragged);
    }
  }

  choose(gesture: Gesture, wasDragged = false): void {
    this.drop();
    if (this.terms.isEarly) {
      this.queued.value = gesture;
      return;
    }
    this.lastChosen = { gesture, wasDragged };
    this.terms.onMove(gesture.move);
  }

  drop(): void {
    this.picked.value = null;
    this.choices.value = [];
    this.proposed.value = null;
    this.queued.value = null;
  }
}
