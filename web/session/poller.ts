const SHORTEST_WAIT_MS = 1000;
/** While a live clock runs, any wait is taken from the player's time. */
const LONGEST_URGENT_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 3 * 60_000;
/** News is late by at most this share of the time that it took to come. */
const SHARE_OF_QUIET = 0.1;

interface Source<Answer> {
  /** `isBrisk` says that the next question will follow within two seconds. */
  ask(isBrisk: boolean): Promise<Answer>;
  take(answer: Answer): { hasChanged: boolean; isUrgent: boolean };
}

/** Asks again and again, ever less often while nothing changes, and not while the page is hidden. */
export class Poller<Answer> {
  /** Null while it is stopped. Only the answer to the latest question is taken. */
  private question: Promise<Answer> | null = null;
  private changedAt = 0;
  private isUrgent = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly source: Source<Answer>) {}

  get isOn(): boolean {
    return this.question !== null;
  }

  /** Asks now, and often again for a while. */
  start(): void {
    this.changedAt = Date.now();
    void this.poll();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.question = null;
  }

  private async poll(): Promise<void> {
    clearTimeout(this.timer);
    const question = this.source.ask(this.wait() <= LONGEST_URGENT_WAIT_MS);
    this.question = question;
    const answer = await question;
    if (this.question !== question) return;

    const { hasChanged, isUrgent } = this.source.take(answer);
    if (this.question !== question) return;
    if (hasChanged) this.changedAt = Date.now();
    this.isUrgent = isUrgent;
    this.timer = setTimeout(() => document.hidden || this.poll(), this.wait());
  }

  private wait(): number {
    const wait = Math.max((Date.now() - this.changedAt) * SHARE_OF_QUIET, SHORTEST_WAIT_MS);
    return Math.min(wait, this.isUrgent ? LONGEST_URGENT_WAIT_MS : LONGEST_WAIT_MS);
  }
}
