// One player's push subscriptions, and the sending of messages to them.
//
// A push is sent at least once. Its match repeats a report until that is answered, and the entry
// says that the push is owed until every service has been tried, so one that a kill cuts short is
// sent again. The notification's tag makes a repeat replace the first. If a service fails, the alarm
// tries again with whatever the match then has to say.

import { LIMITS } from "#core/limits";
import type { Listing } from "#core/match/listing";
import { NO_ONE } from "#core/match/match";
import type { Notice } from "#core/match/notices";
import { logFailure } from "../../log";
import { notificationOf } from "../../push/notification";
import { type Delivery, sendPush } from "../../push/send";
import type { Subscription } from "../../push/subscription";
import type { Env } from "../bindings";
import { pushKeysOf } from "../push-keys";
import type { Alarm } from "../storage";
import type { Screening } from "./screening";
import type { Shelves } from "./shelves";
import type { PlayerStore, Retry } from "./store";

const MINUTE_MS = 60_000;
/** After each failure in turn. One more, and the message is given up. */
const RETRY_WAITS_MS = [1, 5, 30, 180].map((minutes) => minutes * MINUTE_MS);
const LONGEST_WAIT_MS = 360 * MINUTE_MS;

type Attempt = Omit<Retry, "dueAt">;

export class Pusher {
  /** By match. A report can be repeated while its push is still on its way. */
  private readonly sending = new Map<string, Promise<void>>();

  constructor(
    private readonly env: Env,
    private readonly alarm: Alarm,
    private readonly store: PlayerStore,
    private readonly screening: Screening,
    private readonly shelves: Shelves,
  ) {}

  /** Past the limit, the oldest subscriptions end. */
  async subscribe(player: string, subscription: Subscription): Promise<void> {
    const subscriptions = [...this.store.player().subscriptions];
    const known = subscriptions.findIndex(({ endpoint }) => endpoint === subscription.endpoint);
    subscriptions[known < 0 ? subscriptions.length : known] = subscription;
    this.store.updatePlayer({ subscriptions });
    await this.release(player, NO_ONE, subscriptions.slice(0, -LIMITS.pushSubscriptions));
  }

  unsubscribe(gone: string): void {
    const { subscriptions, retries } = this.store.player();
    const stays = ({ endpoint }: { endpoint: string }) => endpoint !== gone;
    this.store.updatePlayer({
      subscriptions: subscriptions.filter(stays),
      retries: retries.filter(stays),
    });
  }

  /** Ends these subscriptions, or all. Their endpoints are then on record as the heir's, or as no one's. */
  async release(
    player: string,
    heir: string,
    ending = this.store.player().subscriptions,
  ): Promise<void> {
    const endpoints = ending.map(({ endpoint }) => endpoint);
    if (endpoints.length > 0) await pushKeysOf(this.env).replaceListener(endpoints, player, heir);
    for (const endpoint of endpoints) this.unsubscribe(endpoint);
  }

  /** Pushes this notice of a match, unless that has been done. */
  async pushIfOwed(player: string, matchId: string, notice: Notice): Promise<void> {
    while (this.sending.has(matchId)) await this.sending.get(matchId);
    const sending = this.push(player, matchId, notice).finally(() => this.sending.delete(matchId));
    this.sending.set(matchId, sending);
    await sending;
  }

  async retryDue(): Promise<void> {
    const due = this.store.player().retries.filter(({ dueAt }) => dueAt <= Date.now());
    await Promise.all(due.map((retry) => this.retry(retry)));
    await this.arm();
  }

  arm(): Promise<void> {
    return this.alarm.ringBy(this.store.player().retries.map(({ dueAt }) => dueAt));
  }

  private async push(player: string, matchId: string, notice: Notice): Promise<void> {
    const entryThatOwes = () => {
      const entry = this.store.entry(matchId);
      const isSame = entry?.notice?.at === notice.at && entry.notice.kind === notice.kind;
      return isSame && entry.isPushOwed ? entry : null;
    };
    const before = entryThatOwes();
    if (!before) return;
    const { subscriptions } = this.store.player();
    await Promise.all(
      subscriptions.map(({ endpoint }) =>
        this.attempt({ endpoint, matchId, player, failures: 0 }, before.listing, notice),
      ),
    );
    await this.arm();
    const after = entryThatOwes();
    if (after) this.store.putEntry({ ...after, isPushOwed: false });
  }

  /** It is dropped if the player has seen the news for themselves, or no longer wants it. */
  private async retry(retry: Retry): Promise<void> {
    const { matchId, player } = retry;
    try {
      const news = await this.env.MATCHES.getByName(matchId).pushFor(player);
      const entry = this.store.entry(matchId);
      const isWanted = news && entry && this.screening.isWelcome(entry, news.notice);
      if (isWanted) await this.attempt(retry, news.listing, news.notice);
      else this.settle(retry, { verdict: "done" });
    } catch (error) {
      logFailure("retry-failed", error);
      this.settle(retry, { verdict: "later", afterMs: 0 });
    }
  }

  private async attempt(attempt: Attempt, listing: Listing, notice: Notice): Promise<void> {
    const { endpoint, player } = attempt;
    const to = this.store.player().subscriptions.find((known) => known.endpoint === endpoint);
    if (!to) return this.unsubscribe(endpoint);
    const message = {
      ...notificationOf(listing, notice, to.language ?? "en", Date.now()),
      player,
      badge: this.shelves.waitingBesides(listing.id).count,
    };
    const keys = () => pushKeysOf(this.env);
    const delivery = await sendPush(to, message, (service, site) =>
      keys().authorization(service, site),
    );
    if (delivery.verdict !== "gone") return this.settle(attempt, delivery);
    this.unsubscribe(endpoint);
    await keys().setListeners(endpoint, []);
  }

  /** Only the latest message about a match waits for each endpoint. */
  private settle(attempt: Attempt, delivery: Delivery): void {
    const { endpoint, matchId, failures } = attempt;
    const retries = this.store
      .player()
      .retries.filter((retry) => retry.endpoint !== endpoint || retry.matchId !== matchId);
    const wait = RETRY_WAITS_MS[failures];
    if (delivery.verdict === "later" && wait !== undefined) {
      const dueAt = Date.now() + Math.min(Math.max(wait, delivery.afterMs), LONGEST_WAIT_MS);
      retries.push({ ...attempt, failures: failures + 1, dueAt });
    }
    this.store.updatePlayer({ retries });
  }
}
