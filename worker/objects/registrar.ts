import type { Env } from "../env";
import { logFailure } from "../log";
import type { MatchStore } from "./match-store";

const FIRST_RETRY_MS = 60_000;
const LONGEST_RETRY_MS = 6 * 60 * 60_000;

/**
 * Tells each seated player's object about the match. Play never waits for this: the match
 * remembers who has been told, and its alarm tries again for anyone who has not.
 */
export class Registrar {
  constructor(
    private readonly players: Env["PLAYERS"],
    private readonly store: MatchStore,
  ) {}

  /** When to try again, unless everyone has been told. */
  retryAt(now: number): number | null {
    const stored = this.store.load();
    if (!stored || this.untold().length === 0) return null;
    // Waiting as long again as the match has been quiet backs off with no counter to store.
    const quietFor = now - stored.match.changedAt;
    return now + Math.min(Math.max(quietFor, FIRST_RETRY_MS), LONGEST_RETRY_MS);
  }

  async registerAll(): Promise<void> {
    const matchId = this.store.load()?.match.id;
    if (!matchId) return;
    for (const player of this.untold()) {
      try {
        await this.players.getByName(player).register(matchId);
        this.markTold(player);
      } catch (error) {
        logFailure("register-failed", error);
      }
    }
  }

  private seated(): string[] {
    return this.store.load()?.match.seats.flatMap((occupant) => occupant?.player ?? []) ?? [];
  }

  private untold(): string[] {
    return this.seated().filter((player) => !this.store.load()?.registered.includes(player));
  }

  /** Reads the match afresh, since its seats may have changed during the call. */
  private markTold(told: string): void {
    const untold = this.untold();
    if (!untold.includes(told)) return;
    const registered = this.seated().filter(
      (player) => player === told || !untold.includes(player),
    );
    this.store.update({ registered });
  }
}
