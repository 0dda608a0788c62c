import { computed, signal } from "@preact/signals";
import type { Action } from "#core/match/requests";
import { jsonSlot, type Slot } from "../browser/storage";

export interface Unsent {
  /** With its `turn` or its `ref`, it is applied at most once however often it is sent. */
  readonly action: Action & { readonly ref: string };
  /** The turn that it was meant for, and how many moves the round then had. */
  readonly turn: number;
  readonly ply: number;
}

const REF_LENGTH = 8;

/** The actions that the server has not yet confirmed. They survive a reload of their tab. */
export class Outbox {
  private readonly queue = signal<readonly Unsent[]>([]);
  readonly actions = computed(() => this.queue.value.map(({ action }) => action));
  private readonly waiting = new Map<string, (wasDone: boolean) => void>();
  private readonly slot: Slot<readonly Unsent[]>;

  constructor(matchId: string) {
    this.slot = jsonSlot("sessionStorage", `unsent.v2.${matchId}`);
    const stored = this.slot.read();
    if (Array.isArray(stored)) this.queue.value = stored.filter((unsent) => unsent?.action?.ref);
  }

  get all(): readonly Unsent[] {
    return this.queue.value;
  }

  /** Resolves when the action is settled, to whether it was done. */
  add(action: Action, turn: number, ply: number): Promise<boolean> {
    const ref = Math.random().toString(36).slice(-REF_LENGTH);
    this.keep([...this.all, { action: { ...action, ref }, turn, ply }]);
    return new Promise((resolve) => this.waiting.set(ref, resolve));
  }

  /** Says whether that action was still here. */
  settle(ref: string | undefined, wasDone: boolean): boolean {
    const rest = this.all.filter(({ action }) => action.ref !== ref);
    if (ref === undefined || rest.length === this.all.length) return false;
    this.keep(rest);
    this.waiting.get(ref)?.(wasDone);
    this.waiting.delete(ref);
    return true;
  }

  private keep(queue: readonly Unsent[]): void {
    this.queue.value = queue;
    this.slot.write(queue.length > 0 ? queue : null);
  }
}
