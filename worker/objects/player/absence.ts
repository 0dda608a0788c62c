import { spendDaily } from "#core/daily-limit";
import { LIMITS } from "#core/limits";
import { type Away, awayUntil } from "#core/match/absence";
import { DAY_MS } from "#core/match/clock";
import type { Refused } from "#core/refusal";
import { logFailure } from "../../log";
import type { Env } from "../bindings";
import type { Alarm } from "../storage";
import type { PlayerStore } from "./store";

/** The request that began it does the telling. If that is cut short, the alarm does. */
const TAKE_OVER_AFTER_MS = 10_000;
/** A finished match is told if it is recent enough to have heard of an absence that is still running. */
const RECENT_MS = 2 * LIMITS.awayDays * DAY_MS;

/** A change costs one for each match that is told of it. So there can be twenty a day, or fewer past fifty matches. */
const DAILY_TELLING = { most: 1000, leastCost: 50, what: "changes to your holiday" };

/** Tells a player's matches when they are away, a batch at a time. Any other hears when it reports. */
export class AbsenceTeller {
  private failures = 0;

  constructor(
    private readonly env: Env,
    private readonly alarm: Alarm,
    private readonly store: PlayerStore,
  ) {}

  /** For a player's own request. Coming back is never refused, since it can only follow going away. */
  async request(player: string, away: Away, now: number): Promise<Refused | null> {
    const { away: before, toldToday } = this.store.player();
    if (away.asOf === before.asOf) return null;
    const matches = this.store.activeSince(now - RECENT_MS, "", DAILY_TELLING.most).length;
    const spent = spendDaily(toldToday, matches, DAILY_TELLING, now);
    if (spent.ok) this.store.updatePlayer({ toldToday: spent.value });
    else if (awayUntil(away, now) !== null) return spent;
    await this.begin(player, away);
    return null;
  }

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
      batch.map((id) => this.env.MATCHES.getByName(id).takeNews({ player, away })),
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
