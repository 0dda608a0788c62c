import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Waiting } from "#core/match/listing";
import { isLiveClock } from "#core/match/match";
import { POLICIES, policyOf } from "#core/match/policy";
import {
  applyUpdate,
  type EventSummary,
  type PolledView,
  type ServerMessage,
  type TabView,
  type Update,
} from "#core/match/protocol";
import type { Action, ActionOf, Look } from "#core/match/requests";
import type { View } from "#core/match/view";
import { other, type Seat } from "#core/sides";
import { onWake } from "../browser/wake";
import { type ErrorCode, errorCodeOf } from "../ui/error-message";
import {
  type Answer,
  fetchRound,
  fetchView,
  needsPageLoad,
  newRef,
  pollView,
  postAction,
  postBlock,
  socketUrl,
} from "./api";
import { isPassing, Outbox } from "./outbox";
import { Poller } from "./poller";
import {
  type Connection,
  connectionAfter,
  readUpToIn,
  type Session,
  type Snapshot,
  snapshotOf,
  timeLeft,
} from "./session";
import { type Loss, ReconnectingSocket } from "./socket";
import { SocketSender } from "./socket-sender";

/** By then the server's grace is over too. */
const OVERDUE_AFTER_MS = 1000;

/** These are news, not errors, and go with the next move. */
const GOOD_TO_KNOW: readonly (ErrorCode | null)[] = ["declined", "time-given", "blocked"];

/** A match on the server, as this tab knows it: by a socket, or while there is none by plain requests. */
export class OnlineSession implements Session {
  readonly policy = POLICIES.online;
  readonly snapshot = signal<Snapshot | null>(null);
  readonly events = signal<readonly EventSummary[]>([]);
  readonly connection = signal<Connection>("connecting");
  readonly error = signal<ErrorCode | null>(null);
  readonly waiting = signal<Waiting | null>(null);
  readonly unsent = computed((): readonly Action[] => {
    const joining = this.joining.value;
    // Once the turn has passed, the board shows what came of a move.
    const isAhead = (action: Action) => action.type !== "move" || !this.isBehind(action);
    return joining ? [joining] : this.outbox.unsent.value.filter(isAhead);
  });

  private readonly readUpTo: Signal<number>;
  private readonly joining = signal<Action | null>(null);
  private readonly socket = new ReconnectingSocket(() => socketUrl(this.id, this.readUpTo.peek()), {
    onMessage: (text, isFirst) => batch(() => this.receive(JSON.parse(text), isFirst)),
    onLoss: (loss) => this.lose(loss),
  });
  private readonly poller = new Poller<Answer<PolledView>>({
    // To say that it is here lets a live clock start, so it does so only if it will soon ask again.
    ask: (isBrisk) =>
      this.outbox
        .post((view) => this.adoptRead(view))
        .then(() => this.poll(isBrisk && !document.hidden ? "here" : null)),
    take: (answer) => batch(() => this.takePoll(answer)),
  });
  private readonly lifetime = new AbortController();
  /** The match as the socket has told it, which the answer to a plain request may have overtaken. */
  private followed: Snapshot | null = null;
  /** Of the latest poll that was taken, while there has been no socket since. */
  private polledRevision: number | null = null;
  private wasHandedOver = false;
  private readonly sender: SocketSender;
  private overdueTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly id: string,
    served?: Snapshot,
    private readonly outbox = new Outbox(id),
  ) {
    this.sender = new SocketSender(this.socket, outbox);
    const { signal } = this.lifetime;
    onWake(() => this.open(), signal);
    addEventListener("offline", () => this.goOffline(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden && this.lookAway(), {
      signal,
    });
    signal.addEventListener(
      "abort",
      outbox.lapse.subscribe(() => this.tellOfLapse()),
    );
    this.readUpTo = readUpToIn(id);
    signal.addEventListener(
      "abort",
      this.readUpTo.subscribe(() => this.sayWhatIsShown()),
    );
    if (served) this.adopt(served);
  }

  open(): void {
    if (this.lifetime.signal.aborted) return;
    this.outbox.load();
    this.tellOfLapse();
    this.socket.connect();
    if (this.poller.isOn) this.poller.start();
  }

  close(): void {
    this.lifetime.abort();
    clearTimeout(this.overdueTimer);
    this.sender.reset();
    this.lookAway();
    this.socket.close();
    this.poller.stop();
  }

  async act(_: Seat, action: Action): Promise<boolean> {
    if (!this.snapshot.value || this.isRepeat(action)) return false;
    this.error.value = null;
    if (action.type === "join") return this.join(action);
    const settled = this.outbox.add(action);
    this.sender.sendNext();
    // What is done as the match closes is sent by the page that follows.
    if (!this.socket.isOpen && !this.lifetime.signal.aborted) this.poller.start();
    return settled;
  }

  round(number: number) {
    return fetchRound(this.id, number);
  }

  async setBlocked(blocked: boolean): Promise<void> {
    const answer = await postBlock(this.id, blocked);
    this.error.value = answer.ok ? (blocked ? "blocked" : null) : answer.error;
    if (this.poller.isOn) this.poller.start();
  }

  /** A second press while the first is on its way, which would only be refused. */
  private isRepeat(action: Action): boolean {
    const last = this.unsent.value.at(-1);
    if (!last || action.type === "chat") return false;
    return Object.entries(action).every(([field, value]) => last[field as keyof Action] === value);
  }

  /** Over HTTP, because the socket may have opened before this browser had an identity. */
  private async join(action: ActionOf<"join">): Promise<boolean> {
    this.joining.value = action;
    // Or else the host would see it, for a moment, as a spectator's.
    this.socket.close();
    const answer = await postAction(this.id, { ...action, ref: newRef() });
    batch(() => {
      if (answer.ok) this.adopt(snapshotOf(answer.value));
      else this.error.value = answer.error;
      this.joining.value = null;
    });
    if (answer.ok && needsPageLoad()) location.reload();
    else this.open();
    return answer.ok;
  }

  /** So that news is pushed from now on. Coming back into view opens a new socket. */
  private lookAway(hasSeenBoard = true): void {
    this.look(false, hasSeenBoard);
    if (this.poller.isOn && isLiveClock(this.snapshot.peek()?.clock)) void this.poll("hidden");
  }

  /** The server takes no chat or ending for seen until the page says so. */
  private sayWhatIsShown(): void {
    if (document.hidden) return;
    if (this.poller.isOn) this.poller.start();
    else this.look(true, true);
  }

  private look(looking: boolean, hasSeenBoard: boolean): void {
    const { you = null, turn } = this.snapshot.peek() ?? {};
    const shown = { turn: hasSeenBoard ? turn : undefined, readUpTo: this.readUpTo.peek() };
    const look: Look = { type: "look", looking, ...shown };
    if (you !== null) this.socket.send(JSON.stringify(look));
  }

  private poll(sight: "here" | "hidden" | null): Promise<Answer<PolledView>> {
    const after = `after=${this.polledRevision ?? Number.MAX_SAFE_INTEGER}`;
    return pollView(this.id, sight ? `${sight}&readUpTo=${this.readUpTo.peek()}&${after}` : after);
  }

  private receive(message: ServerMessage, isFirst: boolean): void {
    switch (message.type) {
      case "view":
      case "moved":
      case "chat":
      case "presence":
        this.connection.value = "live";
        this.update(message);
        if ("ref" in message && message.ref) this.outbox.settle(message.ref, null);
        break;
      case "invitation":
        this.snapshot.value &&= { ...this.snapshot.value, invitedTo: message.id };
        break;
      case "waiting":
        this.waiting.value = message;
        break;
      case "ack":
        this.outbox.settle(message.ref, null);
        break;
      case "error":
        if (!message.ref) break;
        if (isPassing(errorCodeOf(message.error))) this.sender.sendLater(message.ref);
        else this.outbox.settle(message.ref, errorCodeOf(message.error));
    }
    if (isFirst) {
      this.poller.stop();
      this.polledRevision = null;
      this.sender.reset();
      if (document.hidden) this.lookAway(false);
    }
    this.sender.sendNext();
  }

  private update(update: Update): void {
    const before = this.followed;
    const applied = applyUpdate(before, update);
    if (!applied) {
      this.open();
      return;
    }
    const hasClock = update.type === "view" || update.type === "moved";
    this.followed = snapshotOf(applied.view, hasClock ? undefined : before?.clockReadAt);
    if (this.isBehind(this.followed)) return;
    this.adopt(this.followed);
    this.tell(applied.events, before?.you);
    if (applied.events.some(({ type }) => type === "ended")) this.sayWhatIsShown();
  }

  /** `you` is the seat that the reader had when these events began. */
  private tell(events: readonly EventSummary[], you?: Seat | null): void {
    this.events.value = events;
    // What the other player did, where the board does not show it.
    for (const { type, by } of events) {
      if (by === null || you !== other(by)) continue;
      if (type === "unseated") this.error.value = "barred";
      if (type === "declined" || type === "time-given") this.error.value = type;
    }
  }

  private adopt(snapshot: Snapshot): void {
    const { turn, you } = this.snapshot.value ?? snapshot;
    const hasMovedOn = turn !== snapshot.turn || snapshot.offer !== null;
    // An error is about the seat in which it came. Only the reader's next action clears a lapse.
    if (you !== snapshot.you || (hasMovedOn && GOOD_TO_KNOW.includes(this.error.value)))
      this.error.value = null;
    if (this.wasHandedOver && you !== null && snapshot.you === null)
      this.error.value = "signed-out";
    this.snapshot.value = snapshot;
    if (snapshot.you !== null) this.askWhenOverdue(snapshot);
  }

  /** The answer to a plain request, which a socket may have overtaken. */
  private adoptRead(view: View): void {
    const isLate = this.socket.isOpen || this.isBehind(view);
    if (!isLate && !this.lifetime.signal.aborted) this.adopt(snapshotOf(view));
  }

  private isBehind({ turn }: { turn: number }): boolean {
    return turn < (this.snapshot.value?.turn ?? 0);
  }

  /** The server's alarm can be a minute late, but any read makes it look at the clock. */
  private askWhenOverdue(snapshot: Snapshot): void {
    clearTimeout(this.overdueTimer);
    const running = snapshot.clock?.running ?? null;
    if (running === null) return;
    const wait = (timeLeft(snapshot, running) ?? 0) + OVERDUE_AFTER_MS;
    this.overdueTimer = setTimeout(() => fetchView(this.id), wait);
  }

  /** A lapse stays stored until there is someone to read of it. */
  private tellOfLapse(): void {
    const lapse = this.outbox.lapse.peek();
    if (!lapse || document.hidden) return;
    this.error.value = lapse;
    this.outbox.forgetLapses();
  }

  private goOffline(): void {
    this.connection.value = "offline";
    this.socket.drop();
  }

  private lose(loss: Loss): void {
    if (loss === "handed-over") this.wasHandedOver = true;
    else if (loss === "replaced") this.connection.value = "replaced";
    else if (this.connection.value === "live") this.connection.value = "offline";
    // A browser hides why a socket was refused. Plain requests find out, and may get through.
    if (loss === "unanswered" && !this.poller.isOn) this.poller.start();
  }

  private takePoll(answer: Answer<PolledView>) {
    const before = this.snapshot.value;
    const wasDown = this.connection.value === "offline" || this.connection.value === "refused";
    this.connection.value = connectionAfter(answer);
    if (this.connection.value === "missing") this.close();
    if (!answer.ok) return { hasChanged: false, isUrgent: before !== null && isPressing(before) };

    const { revision, events, ...view } = answer.value;
    this.adoptRead(view);
    if (!this.socket.isOpen) {
      this.polledRevision = revision;
      if (events.length > 0) this.tell(events, before?.you);
    }
    if (wasDown) this.socket.connect();
    return {
      hasChanged: wasDown || !before || newsIn(before) !== newsIn(view),
      isUrgent: isPressing(view),
    };
  }
}

/** A live clock runs, or could start at the other player's next move. */
function isPressing({ clock, outcome, you, seats, room }: TabView): boolean {
  if (!isLiveClock(clock) || outcome) return false;
  const mayStart =
    you !== null && (seats[other(you)]?.online || !policyOf({ room }).liveClocksWaitForBoth);
  return clock?.running !== null || mayStart;
}

const newsIn = ({ turn, offer, seats, chat }: Pick<View, "turn" | "offer" | "seats" | "chat">) =>
  JSON.stringify([turn, offer, seats, chat.at(-1)]);

/** The view that the Worker put in this match's page. It is taken once, since it goes out of date. */
export function takeServedView(id: string): Snapshot | undefined {
  const tag = document.querySelector<HTMLMetaElement>("meta[name=view]");
  tag?.remove();
  const view: View | null = tag && JSON.parse(tag.content);
  const [page] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return view?.id === id ? snapshotOf(view, page?.responseStart) : undefined;
}
