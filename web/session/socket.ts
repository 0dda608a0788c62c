import { CLOSED_FOR_HAND_OVER, CLOSED_FOR_NEWER, PING, PONG } from "#core/match/protocol";
import { pauseAfter } from "./backoff";

const HEARTBEAT_MS = 15_000;
const PONG_WITHIN_MS = 5000;
const ANSWER_WITHIN_MS = 4000;
const FIRST_MESSAGE_WITHIN_MS = 8000;

/** `unanswered`: it never got through. `replaced`: a newer tab took its place. */
export type Loss = "unanswered" | "dropped" | "replaced" | "handed-over";

interface Listener {
  onMessage(text: string, isFirst: boolean): void;
  onLoss(loss: Loss): void;
}

type Timer = ReturnType<typeof setTimeout> | undefined;

/** A WebSocket that notices when it has died, and opens another. */
export class ReconnectingSocket {
  private socket: WebSocket | null = null;
  /** Held open, unheard, until its successor answers, so that the opponent never sees us leave. */
  private predecessor: WebSocket | null = null;
  private hasAnswered = false;
  private failures = 0;
  /** Whatever comes next: a ping, giving up on an answer, or another attempt. */
  private timer: Timer;
  private answerTimer: Timer;

  constructor(
    private readonly url: () => string,
    private readonly listener: Listener,
  ) {}

  get isOpen(): boolean {
    return this.hasAnswered;
  }

  /** Opens a new socket now, whatever the state of the old. */
  connect(): void {
    if (this.hasAnswered) this.predecessor = this.socket;
    else this.socket?.close();
    this.hasAnswered = false;
    this.expectNothing();

    const socket = new WebSocket(this.url());
    this.socket = socket;
    socket.onmessage = ({ data }) => socket === this.socket && this.hear(data);
    socket.onclose = ({ code }) => {
      if (socket !== this.socket) return;
      if (code === CLOSED_FOR_HAND_OVER) this.listener.onLoss("handed-over");
      if (code !== CLOSED_FOR_NEWER) return this.drop();
      // Reconnecting would only push out another of this player's tabs.
      this.close();
      this.listener.onLoss("replaced");
    };
    this.after(FIRST_MESSAGE_WITHIN_MS, () => this.drop());
  }

  /** Sends only on a socket that has answered. The caller repeats on the next what must arrive. */
  send(text: string): void {
    if (this.hasAnswered) this.socket?.send(text);
  }

  /** Sends, and gives the socket up unless `expectNothing` follows soon. */
  ask(text: string): void {
    if (!this.hasAnswered) return;
    this.send(text);
    this.answerTimer ??= setTimeout(() => this.drop(), ANSWER_WITHIN_MS);
  }

  expectNothing(): void {
    clearTimeout(this.answerTimer);
    this.answerTimer = undefined;
  }

  /** Gives this socket up for dead, and tries again after a pause that grows. */
  drop(): void {
    const loss = this.hasAnswered ? "dropped" : "unanswered";
    this.close();
    this.after(pauseAfter(this.failures++), () => this.connect());
    this.listener.onLoss(loss);
  }

  close(): void {
    clearTimeout(this.timer);
    this.expectNothing();
    this.retirePredecessor();
    this.socket?.close();
    this.socket = null;
    this.hasAnswered = false;
  }

  private hear(text: string): void {
    const isFirst = !this.hasAnswered;
    if (isFirst || text === PONG) this.after(HEARTBEAT_MS, () => this.ping());
    this.hasAnswered = true;
    this.failures = 0;
    this.retirePredecessor();
    if (text !== PONG) this.listener.onMessage(text, isFirst);
  }

  private ping(): void {
    this.send(PING);
    this.after(PONG_WITHIN_MS, () => this.drop());
  }

  private retirePredecessor(): void {
    this.predecessor?.close();
    this.predecessor = null;
  }

  private after(delay: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, delay);
  }
}
