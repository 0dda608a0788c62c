// Sends a match's outbox over its socket.
//
// The server may refuse an action only for now, as when they come too fast. So that none overtakes
// one that has to be sent again, each waits for the answer to the last. A move must not wait, so it
// goes at once, with all that is before it.

import { pauseAfter } from "./backoff";
import type { Outbox } from "./outbox";
import type { ReconnectingSocket } from "./socket";

const LONGEST_PAUSE_MS = 5000;

export class SocketSender {
  /** The refs of the actions that this socket has yet to answer. */
  private readonly inFlight = new Set<string>();
  /** The refs of those that it has refused for now, each with the timer that ends its pause. */
  private readonly paused = new Map<string, ReturnType<typeof setTimeout>>();
  private refusalsInRow = 0;

  constructor(
    private readonly socket: ReconnectingSocket,
    private readonly outbox: Outbox,
  ) {}

  /** Call this whenever the outbox may have changed. */
  sendNext(): void {
    if (!this.socket.isOpen) return;
    const unsent = this.outbox.unsent.peek();
    for (const ref of this.inFlight) {
      if (unsent.some((action) => action.ref === ref)) continue;
      this.inFlight.delete(ref);
      this.refusalsInRow = 0;
    }
    if (this.inFlight.size === 0) this.socket.expectNothing();

    const last = Math.max(
      unsent.findLastIndex(({ type }) => type === "move"),
      0,
    );
    for (const action of unsent.slice(0, last + 1)) {
      if (this.inFlight.has(action.ref) || this.paused.has(action.ref)) continue;
      this.inFlight.add(action.ref);
      this.socket.ask(JSON.stringify(action));
    }
  }

  sendLater(ref: string): void {
    const resume = () => {
      this.paused.delete(ref);
      this.sendNext();
    };
    this.inFlight.delete(ref);
    this.paused.set(
      ref,
      setTimeout(resume, Math.min(pauseAfter(++this.refusalsInRow), LONGEST_PAUSE_MS)),
    );
  }

  /** For when the socket has been replaced or closed, and nothing that it was sent will be answered. */
  reset(): void {
    for (const timer of this.paused.values()) clearTimeout(timer);
    this.paused.clear();
    this.inFlight.clear();
  }
}
