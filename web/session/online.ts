import { batch, computed, signal } from "@preact/signals";
import { POLICIES } from "#core/match/policy";
import {
  applyUpdate,
  type EventSummary,
  type ServerMessage,
  type Update,
} from "#core/match/protocol";
import type { Action, ActionOf, Look } from "#core/match/requests";
import type { View } from "#core/match/view";
import { other, type Seat } from "#core/sides";
import { onWake } from "../browser/wake";
import { type ErrorCode, errorCodeOf } from "../ui/error-message";
import { type Answer, fetchRound, fetchView, postAction, renewIdentity, socketUrl } from "./api";
import { Outbox, type Unsent } from "./outbox";
import { type Connection, type Session, type Snapshot, snapshotOf, timeLeft } from "./session";
import { type Loss, ReconnectingSocket } from "./socket";

/** By then the server's grace is over too. */
const OVERDUE_AFTER_MS = 1000;

/** A match on the server, as this tab knows it. */
export class OnlineSession implements Session {
  readonly policy = POLICIES.online;
  readonly snapshot = signal<Snapshot | null>(null);
  readonly events = signal<readonly EventSummary[]>([]);
  readonly connection = signal<Connection>("connecting");
  readonly error = signal<ErrorCode | null>(null);
  readonly unsent = computed((): readonly Action[] => {
    const joining = this.joining.value;
    return joining ? [joining] : this.outbox.actions.value;
  });

  private readonly joining = signal<Action | null>(null);
  private readonly outbox: Outbox;
  private readonly socket: ReconnectingSocket;
  private readonly lifetime = new AbortController();
  private overdueTimer: ReturnType<typeof setTimeout> | undefined;
  private hasRenewedIdentity = false;

  constructor(
    private readonly id: string,
    served?: Snapshot,
  ) {
    this.outbox = new Outbox(id);
    this.socket = new ReconnectingSocket(() => socketUrl(id), {
      onMessage: (text, isFirst) => batch(() => this.receive(JSON.parse(text), isFirst)),
      onLoss: (loss) => this.lose(loss),
    });
    const { signal } = this.lifetime;
    onWake(() => this.open(), signal);
    addEventListener("offline", () => this.socket.drop(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden && this.lookAway(), {
      signal,
    });
    if (served) this.adopt(served);
  }

  open(): void {
    if (!this.lifetime.signal.aborted) this.socket.connect();
  }

  close(): void {
    this.lifetime.abort();
    clearTimeout(this.overdueTimer);
    this.lookAway();
    this.socket.close();
  }

  async act(_: Seat, action: Action): Promise<boolean> {
    const snapshot = this.snapshot.value;
    if (!snapshot) return false;
    this.error.value = null;
    if (action.type === "join") return this.join(action);
    const turn = ("turn" in action ? action.turn : undefined) ?? snapshot.turn;
    const settled = this.outbox.add(action, turn, snapshot.moves.length);
    this.send(this.outbox.all.slice(-1));
    return settled;
  }

  round(number: number) {
    return fetchRound(this.id, number);
  }

  /** Over HTTP, because the socket may have opened before this browser had an identity. */
  private async join(action: ActionOf<"join">): Promise<boolean> {
    this.joining.value = action;
    const answer = await postAction(this.id, action);
    batch(() => {
      if (answer.ok) this.snapshot.value = snapshotOf(answer.value);
      else this.error.value = answer.error;
      this.joining.value = null;
    });
    this.hasRenewedIdentity = true;
    this.open();
    return answer.ok;
  }

  /** So that news is pushed from now on. Coming back into view opens a new socket. */
  private lookAway(hasSeenBoard = true): void {
    const { you = null, turn } = this.snapshot.value ?? {};
    const look: Look = { type: "look", looking: false, turn: hasSeenBoard ? turn : undefined };
    if (you !== null) this.socket.send(JSON.stringify(look));
  }

  private send(unsent: readonly Unsent[]): void {
    for (const { action } of unsent) {
      // A move is confirmed by the board, so it goes with no `ref`, and costs no `ack`.
      const ref = action.type === "move" ? undefined : action.ref;
      this.socket.ask(JSON.stringify({ ...action, ref }));
    }
  }

  private receive(message: ServerMessage, isFirst: boolean): void {
    switch (message.type) {
      case "view":
      case "moved":
      case "chat":
      case "presence":
        this.connection.value = "live";
        this.update(message);
        break;
      case "invitation":
        this.snapshot.value &&= { ...this.snapshot.value, invitedTo: message.id };
        break;
      case "ack":
        this.settle(message.ref, null);
        break;
      case "error": {
        // A stale move is already settled by the board, and the one now unsent may be a later one.
        const move = this.unsent.value.find(({ type }) => type === "move");
        const ref = message.ref ?? (message.error.code === "stale" ? undefined : move?.ref);
        this.settle(ref, errorCodeOf(message.error));
      }
    }
    if (isFirst && message.type === "view") {
      this.resend(message.view.turn);
      if (document.hidden) this.lookAway(false);
    }
    if (this.outbox.all.length === 0) this.socket.expectNothing();
  }

  private update(update: Update): void {
    const before = this.snapshot.value;
    const applied = applyUpdate(before, update);
    if (!applied) {
      this.open();
      return;
    }
    const hasClock = update.type === "view" || update.type === "moved";
    this.adopt(snapshotOf(applied.view, hasClock ? undefined : before?.clockReadAt));
    this.events.value = applied.events;

    // What the other player did, where the board does not show it.
    for (const { type, by } of applied.events) {
      if (by === null || before?.you !== other(by)) continue;
      if (type === "unseated") this.error.value = "barred";
      if (type === "declined") this.error.value = "declined";
    }
    const isOffered = applied.events.some(({ type }) => type === "offered");
    if (isOffered && this.error.value === "declined") this.error.value = null;
  }

  /** On a new socket. What was meant for an earlier turn has either landed or lapsed. */
  private resend(currentTurn: number): void {
    for (const { action, turn } of this.outbox.all) {
      const isTimeless = action.type === "chat" || action.type === "rename";
      if (isTimeless || turn >= currentTurn) continue;
      const wasMissed = action.type === "resign" && !this.snapshot.value?.outcome;
      this.settle(action.ref, wasMissed ? "not-resigned" : null);
    }
    this.send(this.outbox.all);
  }

  private adopt(snapshot: Snapshot): void {
    // An error is about the turn, and the seat, in which it came.
    const { turn, you } = this.snapshot.value ?? snapshot;
    if (turn !== snapshot.turn || you !== snapshot.you) this.error.value = null;
    this.snapshot.value = snapshot;

    for (const { action, turn, ply } of this.outbox.all) {
      if (action.type !== "move" || turn === snapshot.turn) continue;
      this.settle(action.ref, snapshot.moves[ply] === action.move ? null : "stale");
    }
    if (snapshot.you === null) return;
    this.askWhenOverdue(snapshot);
    if (!this.hasRenewedIdentity) {
      // Each visit starts the cookie's life afresh, so a seat outlasts any match.
      this.hasRenewedIdentity = true;
      void renewIdentity();
    }
  }

  /** The server's alarm can be a minute late, but any read makes it look at the clock. */
  private askWhenOverdue(snapshot: Snapshot): void {
    clearTimeout(this.overdueTimer);
    const running = snapshot.clock?.running ?? null;
    if (running === null) return;
    const wait = (timeLeft(snapshot, running) ?? 0) + OVERDUE_AFTER_MS;
    this.overdueTimer = setTimeout(() => fetchView(this.id), wait);
  }

  private settle(ref: string | undefined, error: ErrorCode | null): void {
    if (this.outbox.settle(ref, !error) && error) this.error.value = error;
  }

  private async lose(loss: Loss): Promise<void> {
    // A browser hides why a socket was refused, so a plain request finds out.
    const probe = loss === "unanswered" ? fetchView(this.id) : null;
    if (loss === "replaced") this.connection.value = "replaced";
    else if (this.snapshot.value && this.connection.value !== "refused")
      this.connection.value = "offline";

    const answer = await probe;
    if (!answer || this.connection.value === "live") return;
    batch(() => {
      this.connection.value = connectionAfter(answer);
      if (this.connection.value === "missing") this.close();
      if (answer.ok && answer.value.turn >= (this.snapshot.value?.turn ?? 0)) {
        this.adopt(snapshotOf(answer.value));
      }
    });
  }
}

/** What a plain request says of a socket that did not get through. */
function connectionAfter(answer: Answer<unknown>): Connection {
  if (answer.ok || answer.error === "network") return "offline";
  return answer.error === "not-found" ? "missing" : "refused";
}

/** The view that the Worker put in this match's page. It is taken once, since it goes out of date. */
export function takeServedView(id: string): Snapshot | undefined {
  const tag = document.querySelector<HTMLMetaElement>("meta[name=view]");
  tag?.remove();
  const view: View | null = tag && JSON.parse(tag.content);
  const [page] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return view?.id === id ? snapshotOf(view, page?.responseStart) : undefined;
}
