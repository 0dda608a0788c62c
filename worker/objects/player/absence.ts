import { LIMITS } from "#core/limits";
import type { Away } from "#core/match/absence";
import { DAY_MS } from "#core/match/clock";
import { logFailure } from "../../log";
import type { Env } from "../bindings";
import type { Alarm } from "../storage";
import type { PlayerStore } from "./store";

/** The request that began it does the telling. If that is cut short, the alarm does. */
const TAKE_OVER_AFTER_MS = 10_000;
/** A finished match is told if it is recent enough to have heard of an absence that is still running. */
const RECENT_MS = 2 * LIMITS.awayDays * DAY_MS;

/** Tells a player's matches when they are away, a batch at a time. Any other hears when it reports. */
export class AbsenceTeller {
  private failures = 0;

  constructor(
    private readonly env: Env,
    private readonly alarm: Alarm,
    private readonly store: PlayerStore,
  ) {}

  async begin(player: string, away: Away): Promise<void> {
    if (away.asOf !== this.store.player().away.asOf)
      this.store.updatePlayer({ away, telling: { player, after: "" } });
    await this.arm();
  }

  arm(): Promise<void> {
    return this.alarm.ringBy([
      this.store.player().telling &&
        Date.now() + TAKE_OVER_AFTER_MS * 2 ** Math.min(this.failures, 10),
    ]);
  }

  /** One batch. Says whether to go straight on. */
  async advance(): Promise<boolean> {
    const { away, telling } = this.store.player();
    if (!telling) return false;
    const { player, after } = telling;
    const batch = this.store.activeSince(Date.now() - RECENT_MS, after, LIMITS.matchesInBatch);
    const answers = await Promise.allSettled(
      batch.map((id) => this.env.MATCHES.getByName(id).noteAway({ player, away })),
    );
    const failed = answers.filter((answer) => answer.status === "rejected");
    for (const { reason } of failed) logFailure("away-failed", reason);
    if (this.store.player().away.asOf !== away.asOf) return true;

    // One that fails must not hold up the rest, so all are told again afterwards.
    const hasMissed = telling.hasMissed || failed.length > 0;
    const last = batch[LIMITS.matchesInBatch - 1];
    if (last) this.store.updatePlayer({ telling: { player, after: last, hasMissed } });
    else this.store.updatePlayer({ telling: hasMissed ? { player, after: "" } : null });
    if (!last) this.failures = hasMissed ? this.failures + 1 : 0;
    return last !== undefined;
  }

  async ring(): Promise<void> {
    if (await this.advance()) await this.alarm.ringBy([Date.now()]);
    else await this.arm();
  }
}
