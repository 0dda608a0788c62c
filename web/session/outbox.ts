// What a player has done stays here until the server has it, or until they have been told that it
// never will. One rule holds for every action: it is sent with its `ref` until it is answered.

import { batch, computed, signal } from "@preact/signals";
import type { Action } from "#core/match/requests";
import type { View } from "#core/match/view";
import { jsonSlot, keysStartingWith } from "../browser/storage";
import type { ErrorCode } from "../ui/error-message";
import { newRef, postAction } from "./api";

/** The server applies it at most once, however often it is sent. */
type Unsent = Action & { readonly ref: string; readonly once: true };

/** Each has a storage key of its own, so that two tabs never overwrite each other's. */
interface Entry {
  readonly action: Unsent;
  readonly at: number;
  /** Why it came to nothing. */
  readonly lapse?: ErrorCode;
}

const KEY_PREFIX = "outbox.";

/** These are not the server's last word on an action, so it is sent again, by whatever way it went. */
export const isPassing = (error: ErrorCode): boolean =>
  error === "network" || error === "unavailable" || error === "rate-limited";

/** These all mean that the match was no longer as the player saw it. */
const OVERTAKEN: readonly ErrorCode[] = [
  "stale",
  "round-over",
  "not-your-turn",
  "not-allowed",
  "not-seated",
];

const LAPSES: Partial<Record<Action["type"], ErrorCode>> = {
  move: "stale",
  resign: "not-resigned",
  offer: "not-offered",
  accept: "not-answered",
  decline: "not-answered",
  unseat: "not-unseated",
  chat: "not-said",
  plan: "not-planned",
};

export class Outbox {
  private readonly entries = signal<readonly Entry[]>([]);
  /** Oldest first. */
  readonly unsent = computed(() =>
    this.entries.value.flatMap(({ action, lapse }) => (lapse ? [] : action)),
  );
  readonly lapse = computed(() => this.entries.value.find(({ lapse }) => lapse)?.lapse ?? null);

  private readonly waiting = new Map<string, (wasDone: boolean) => void>();
  private posting: Promise<void> | null = null;

  constructor(readonly matchId: string) {
    // An earlier release kept them with the tab.
    const ofTab = jsonSlot<{ action?: Action }[]>("sessionStorage", `unsent.v2.${matchId}`);
    for (const kept of [ofTab.read() ?? []].flat()) {
      if (kept?.action) void this.add(kept.action, kept.action.ref);
    }
    ofTab.write(null);
  }

  /** Takes in what other pages, closed or not, have left. */
  load(): void {
    const stored = keysStartingWith(this.keyOf("")).flatMap(
      (key) => jsonSlot<Entry>("localStorage", key).read() ?? [],
    );
    const found = stored.filter(({ action }) => action?.ref && !this.find(action.ref));
    if (found.length === 0) return;
    this.entries.value = [...this.entries.peek(), ...found].sort((a, b) => a.at - b.at);
  }

  /** Resolves when the action is settled, to whether it was done. */
  add(action: Action, ref = newRef()): Promise<boolean> {
    const at = Math.max(Date.now(), (this.entries.peek().at(-1)?.at ?? 0) + 1);
    this.keep(ref, { action: { ...action, ref, once: true }, at });
    return new Promise((resolve) => this.waiting.set(ref, resolve));
  }

  /** Takes the server's last word on an action. */
  settle(ref: string, error: ErrorCode | null): void {
    const entry = this.find(ref);
    if (!entry || entry.lapse) return;
    const isOvertaken = error && OVERTAKEN.includes(error);
    const lapse = isOvertaken ? (LAPSES[entry.action.type] ?? "not-allowed") : error;
    this.keep(ref, lapse && { ...entry, lapse });
    this.waiting.get(ref)?.(!lapse);
    this.waiting.delete(ref);
  }

  /** The player has been told. */
  forgetLapses(): void {
    for (const { action, lapse } of this.entries.peek()) if (lapse) this.keep(action.ref, null);
  }

  /** Sends all by plain requests, in order, until one fails to get through. */
  post(onView?: (view: View) => void): Promise<void> {
    this.posting ??= this.postNext(onView).finally(() => (this.posting = null));
    return this.posting;
  }

  private async postNext(onView?: (view: View) => void): Promise<void> {
    const [action] = this.unsent.peek();
    if (!action) return;
    const answer = await postAction(this.matchId, action);
    if (!answer.ok && isPassing(answer.error)) return;
    batch(() => {
      if (answer.ok) onView?.(answer.value);
      this.settle(action.ref, answer.ok ? null : answer.error);
    });
    return this.postNext(onView);
  }

  private find(ref: string): Entry | undefined {
    return this.entries.peek().find(({ action }) => action.ref === ref);
  }

  private keep(ref: string, entry: Entry | null): void {
    const others = this.entries.peek().filter(({ action }) => action.ref !== ref);
    this.entries.value = entry ? [...others, entry] : others;
    jsonSlot<Entry>("localStorage", this.keyOf(ref)).write(entry);
  }

  private keyOf(ref: string): string {
    return `${KEY_PREFIX}${this.matchId}.${ref}`;
  }
}

/** This page's, one for each match. They outlive the match's screen. */
export const outboxes = signal<readonly Outbox[]>([]);

export function outboxOf(matchId: string): Outbox {
  const known = outboxes.peek().find((outbox) => outbox.matchId === matchId);
  const outbox = known ?? new Outbox(matchId);
  if (!known) outboxes.value = [...outboxes.peek(), outbox];
  return outbox;
}

export function loadOutboxes(): void {
  const ids = keysStartingWith(KEY_PREFIX).flatMap((key) => key.split(".")[1] ?? []);
  for (const id of new Set(ids)) outboxOf(id).load();
}
