import { signal } from "@preact/signals";
import type { Action } from "../../worker/core/protocol";
import { type Slot, slot } from "../storage";

/** It names its turn, so however often it is sent, it is applied at most once. */
export type TurnAction = Extract<Action, { type: "move" | "resign" }> & { turn: number };

export interface Unsent {
  readonly action: TurnAction;
  /** How many moves the round had when the player acted. */
  readonly ply: number;
}

/** The one action that the server has not yet confirmed. It survives a reload of its tab. */
export class Outbox {
  readonly unsent = signal<Unsent | null>(null);
  private readonly slot: Slot;

  constructor(matchId: string) {
    this.slot = slot("sessionStorage", `unsent.v1.${matchId}`);
    try {
      const stored: Unsent | null = JSON.parse(this.slot.read() ?? "null");
      if (Number.isInteger(stored?.action.turn)) this.unsent.value = stored;
    } catch {
      this.slot.write(null);
    }
  }

  set(unsent: Unsent | null): void {
    this.unsent.value = unsent;
    this.slot.write(unsent && JSON.stringify(unsent));
  }
}
