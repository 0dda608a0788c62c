/** Nodes between two readings of the clock, less one. */
const UNTIMED = 127;

export interface Allowance {
  readonly nodes?: number;
  readonly ms?: number;
}

/** What a search may use up. With nodes alone, a search is the same on every machine. */
export class Budget {
  nodes = 0;
  isSpent = false;

  private readonly mostNodes: number;
  private readonly ms: number;
  private readonly startedAt = performance.now();

  constructor({ nodes = Infinity, ms = Infinity }: Allowance) {
    this.mostNodes = nodes;
    this.ms = ms;
  }

  /** Counts a node. Once this is false, a search's scores mean nothing. */
  spend(): boolean {
    const isTimeToLook = (++this.nodes & UNTIMED) === 0;
    if (this.nodes > this.mostNodes || (isTimeToLook && this.msLeft() <= 0)) this.isSpent = true;
    return !this.isSpent;
  }

  /** Runs a task on a share of what is left. What it does not use is kept. */
  lend<Result>(share: number, task: (part: Budget) => Result): Result {
    const part = new Budget({
      nodes: (this.mostNodes - this.nodes) * share,
      ms: this.msLeft() * share,
    });
    const result = task(part);
    this.nodes += part.nodes;
    return result;
  }

  private msLeft(): number {
    return this.ms - (performance.now() - this.startedAt);
  }
}
