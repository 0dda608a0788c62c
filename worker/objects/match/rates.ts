import type { PlayerInput } from "#core/match/step";
import { type Refused, refuse } from "#core/refusal";
import type { Seat } from "#core/sides";

const BURST = 20;
/** A spent allowance is whole again in ten seconds, which is when hibernation would forget it. */
const REFILL_MS = 500;

/** The actions that one player could repeat without end, each writing a row. */
const METERED: readonly PlayerInput["action"]["type"][] = [
  "chat",
  "offer",
  "rename",
  "mark",
  "plan",
  "note",
  "give-time",
];

const slowDown = (what: string) =>
  refuse("rate-limited", `Too many ${what}. Slow down.`, { retryAfter: 1 });

/** One sender's token bucket. */
class Allowance {
  private fullAt = 0;

  /** Spends one token, and says whether there was one. */
  spend(now: number): boolean {
    const fullAt = Math.max(this.fullAt, now) + REFILL_MS;
    if (fullAt - now > BURST * REFILL_MS) return false;
    this.fullAt = fullAt;
    return true;
  }
}

/** It never holds up a move. */
export class SeatRates {
  private readonly ofSeats = [new Allowance(), new Allowance()] as const;

  limit(seat: Seat | null, type: PlayerInput["action"]["type"], now: number): Refused | null {
    const isFree = seat === null || !METERED.includes(type);
    return isFree || this.ofSeats[seat].spend(now) ? null : slowDown("messages and offers");
  }
}

export class RefusalRates {
  private readonly ofSockets = new WeakMap<WebSocket, Allowance>();

  limit(socket: WebSocket, now: number): Refused | null {
    const allowance = this.ofSockets.get(socket) ?? new Allowance();
    this.ofSockets.set(socket, allowance);
    return allowance.spend(now) ? null : slowDown("refused messages");
  }
}
