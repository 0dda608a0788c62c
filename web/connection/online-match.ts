import { batch, type ReadonlySignal, signal } from "@preact/signals";
import type { Presence, ServerMessage, View } from "../../worker/core/protocol";
import { fetchView, postAction, renewIdentity, socketUrl, type Trouble } from "./api";
import { Outbox, type TurnAction, type Unsent } from "./outbox";
import { type Loss, SteadySocket } from "./steady-socket";
import { onWake } from "./wake";

const CONFIRMATION_WITHIN_MS = 4000;

/** A view less what a `moved` message outdates. The table works those out from the moves. */
export type Snapshot = Omit<View, "position" | "toMove">;

export type Link = "connecting" | "live" | "offline" | "replaced" | "missing";

/** A match on the server, as this tab knows it. */
export class OnlineMatch {
  readonly snapshot = signal<Snapshot | null>(null);
  readonly link = signal<Link>("connecting");
  /** Why the player's latest action came to nothing. */
  readonly trouble = signal<Trouble | null>(null);
  readonly isJoining = signal(false);
  readonly unsent: ReadonlySignal<Unsent | null>;

  private readonly outbox: Outbox;
  private readonly socket: SteadySocket;
  private readonly lifetime = new AbortController();
  private confirmationTimer: ReturnType<typeof setTimeout> | undefined;
  private hasRenewedIdentity = false;

  constructor(private readonly id: string) {
    this.outbox = new Outbox(id);
    this.unsent = this.outbox.unsent;
    this.socket = new SteadySocket(socketUrl(id), {
      onMessage: (text) => batch(() => this.receive(JSON.parse(text))),
      onLoss: (loss) => this.lose(loss),
    });
  }

  open(): void {
    const { signal } = this.lifetime;
    onWake(() => this.reconnect(), signal);
    addEventListener("offline", () => this.socket.drop(), { signal });
    this.reconnect();
  }

  close(): void {
    this.lifetime.abort();
    clearTimeout(this.confirmationTimer);
    this.socket.close();
  }

  reconnect(): void {
    if (!this.lifetime.signal.aborted) this.socket.connect();
  }

  /** Over HTTP, because the socket may have opened before this browser had an identity. */
  async join(name: string): Promise<void> {
    this.isJoining.value = true;
    this.trouble.value = null;
    const answer = await postAction(this.id, { type: "join", name });
    batch(() => {
      if (answer.ok) this.snapshot.value = answer.value;
      else this.trouble.value = answer.trouble;
      this.isJoining.value = false;
    });
    this.hasRenewedIdentity = true;
    this.reconnect();
  }

  move(move: string): void {
    this.submit(({ turn }) => ({ type: "move", move, turn }));
  }

  resign(): void {
    this.submit(({ round, turn }) => ({ type: "resign", round, turn }));
  }

  private submit(actionAt: (snapshot: Snapshot) => TurnAction): void {
    const snapshot = this.snapshot.value;
    if (!snapshot || this.unsent.value) return;
    this.trouble.value = null;
    const action = { ...actionAt(snapshot), ref: String(snapshot.turn) };
    this.outbox.set({ action, ply: snapshot.moves.length });
    this.flush();
  }

  private flush(): void {
    const unsent = this.unsent.value;
    if (!unsent || this.link.value !== "live") return;
    this.socket.send(JSON.stringify(unsent.action));
    clearTimeout(this.confirmationTimer);
    this.confirmationTimer = setTimeout(() => this.socket.drop(), CONFIRMATION_WITHIN_MS);
  }

  private receive(message: ServerMessage): void {
    const snapshot = this.snapshot.value;
    if (message.type === "view") {
      this.link.value = "live";
      this.adopt(message.view);
      this.flush();
    } else if (message.type === "moved" && snapshot) {
      const { turn, move } = message;
      if (turn !== snapshot.turn + 1) this.reconnect();
      else this.adopt({ ...snapshot, turn, moves: [...snapshot.moves, move] });
    } else if (message.type === "presence" && snapshot) {
      this.snapshot.value = withPresence(snapshot, message.online);
    } else if (message.type === "error" && message.ref === this.unsent.value?.action.ref) {
      this.settle(message.error.code);
    }
  }

  private adopt(snapshot: Snapshot): void {
    const before = this.snapshot.value;
    this.snapshot.value = snapshot;
    if (snapshot.turn !== before?.turn || snapshot.you !== before.you) this.trouble.value = null;

    const unsent = this.unsent.value;
    if (unsent && unsent.action.turn !== snapshot.turn) {
      this.settle(hasLanded(unsent, snapshot) ? null : "stale");
    }
    if (snapshot.you !== null && !this.hasRenewedIdentity) {
      // Each visit starts the cookie's life afresh, so a seat outlasts any match.
      this.hasRenewedIdentity = true;
      void renewIdentity();
    }
  }

  private settle(trouble: Trouble | null): void {
    clearTimeout(this.confirmationTimer);
    this.outbox.set(null);
    this.trouble.value = trouble;
  }

  private async lose(loss: Loss): Promise<void> {
    clearTimeout(this.confirmationTimer);
    // A browser hides why a socket was refused, so a plain request finds out.
    const probe = loss === "unanswered" ? fetchView(this.id) : null;
    if (this.snapshot.value) this.link.value = loss === "replaced" ? "replaced" : "offline";

    const answer = await probe;
    if (!answer || this.link.value === "live") return;
    batch(() => {
      const isMissing = !answer.ok && answer.trouble === "not-found";
      this.link.value = isMissing ? "missing" : "offline";
      if (isMissing) this.close();
      if (answer.ok && answer.value.turn >= (this.snapshot.value?.turn ?? 0))
        this.adopt(answer.value);
    });
  }
}

function hasLanded({ action, ply }: Unsent, { moves, outcome }: Snapshot): boolean {
  return action.type === "move" ? moves[ply] === action.move : outcome !== null;
}

function withPresence(snapshot: Snapshot, online: Presence): Snapshot {
  const [host, guest] = snapshot.seats;
  return {
    ...snapshot,
    seats: [{ ...host, online: online[0] }, guest && { ...guest, online: online[1] }],
  };
}
