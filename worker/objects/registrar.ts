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
    private readonly ctx: DurableObjectState,
    private readonly players: Env["PLAYERS"],
    private readonly store: MatchStore,
  ) {}

  /** Call in the same step as the write that seats a player, so that the alarm is stored with it. */
  begin(): void {
    this.ctx.waitUntil(this.ctx.storage.setAlarm(Date.now() + FIRST_RETRY_MS));
    this.ctx.waitUntil(this.registerAll());
  }

  async retry(): Promise<void> {
    await this.registerAll();
    const stored = this.store.load();
    if (!stored || this.untold().length === 0) return;
    // Waiting as long again as the match has been quiet backs off with no counter to store.
    const quietFor = Date.now() - stored.match.changedAt;
    const wait = Math.min(Math.max(quietFor, FIRST_RETRY_MS), LONGEST_RETRY_MS);
    await this.ctx.storage.setAlarm(Date.now() + wait);
  }

  private untold(): string[] {
    const stored = this.store.load();
    if (!stored) return [];
    const seated = stored.match.seats.flatMap((occupant) => occupant?.player ?? []);
    return seated.filter((player) => !stored.registered.includes(player));
  }

  private async registerAll(): Promise<void> {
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

  /** Reads the match afresh, since moves may have been played during the call. */
  private markTold(player: string): void {
    const stored = this.store.load();
    if (stored && !stored.registered.includes(player)) {
      this.store.update({ ...stored, registered: [...stored.registered, player] });
    }
  }
}
