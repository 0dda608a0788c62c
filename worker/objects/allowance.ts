const BURST = 20;
/** A spent allowance is whole again in ten seconds, which is when hibernation would forget it. */
const REFILL_MS = 500;

/** A token bucket for each sender. */
export class Allowance<Sender extends object> {
  private readonly fullAt = new WeakMap<Sender, number>();

  /** Spends one token, and says whether there was one. */
  spend(sender: Sender, now: number): boolean {
    const fullAt = Math.max(this.fullAt.get(sender) ?? now, now) + REFILL_MS;
    if (fullAt - now > BURST * REFILL_MS) return false;
    this.fullAt.set(sender, fullAt);
    return true;
  }
}
