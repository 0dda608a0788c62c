import type { Language } from "#core/language";
import { LIMITS } from "#core/limits";
import type { PushMessage } from "#core/match/notices";
import { sendPush } from "../../push/send";
import type { Subscription } from "../../push/subscription";
import type { Env } from "../bindings";
import { pushKeysOf } from "../push-keys";
import type { Alarm } from "../storage";
import type { PlayerStore, Retry } from "./store";

const MINUTE_MS = 60_000;
/** After each failure in turn. One more, and the message is given up. */
const RETRY_WAITS_MS = [1, 5, 30, 180].map((minutes) => minutes * MINUTE_MS);
const LONGEST_WAIT_MS = 360 * MINUTE_MS;

type Attempt = Omit<Retry, "dueAt">;

/** One player's push subscriptions, and the sending of messages to them. */
export class Pusher {
  constructor(
    private readonly env: Env,
    private readonly alarm: Alarm,
    private readonly store: PlayerStore,
  ) {}

  subscribe(subscription: Subscription): void {
    const subscriptions = [...this.store.player().subscriptions];
    const known = subscriptions.findIndex(({ endpoint }) => endpoint === subscription.endpoint);
    subscriptions[known < 0 ? subscriptions.length : known] = subscription;
    this.store.updatePlayer({ subscriptions: subscriptions.slice(-LIMITS.pushSubscriptions) });
  }

  unsubscribe(gone: string): void {
    const { subscriptions, retries } = this.store.player();
    const stays = ({ endpoint }: { endpoint: string }) => endpoint !== gone;
    this.store.updatePlayer({
      subscriptions: subscriptions.filter(stays),
      retries: retries.filter(stays),
    });
  }

  /** Ends every subscription here. Their endpoints are then on record as the heir's, or as no one's. */
  async release(player: string, heir: string): Promise<void> {
    const endpoints = this.store.player().subscriptions.map(({ endpoint }) => endpoint);
    if (endpoints.length > 0) await pushKeysOf(this.env).replaceListener(endpoints, player, heir);
    for (const endpoint of endpoints) this.unsubscribe(endpoint);
  }

  async push(
    player: string,
    matchId: string,
    wordIn: (language: Language) => PushMessage,
  ): Promise<void> {
    const { subscriptions } = this.store.player();
    await this.attemptAll(
      subscriptions.map(({ endpoint, language = "en" }) => ({
        endpoint,
        matchId,
        player,
        message: wordIn(language),
        failures: 0,
      })),
    );
  }

  /** Drops any that the player has seen for themselves since. */
  async retryDue(): Promise<void> {
    const due = this.store.player().retries.filter(({ dueAt }) => dueAt <= Date.now());
    const isOwed = await Promise.all(
      due.map(({ matchId, player }) =>
        this.env.MATCHES.getByName(matchId)
          .hasNewsFor(player)
          .catch(() => true),
      ),
    );
    for (const retry of due.filter((_, index) => !isOwed[index])) {
      this.store.updatePlayer({ retries: this.retriesBesides(retry) });
    }
    await this.attemptAll(due.filter((_, index) => isOwed[index]));
  }

  arm(): Promise<void> {
    return this.alarm.ringBy(this.store.player().retries.map(({ dueAt }) => dueAt));
  }

  /** Only the latest message about a match waits for each endpoint. */
  private retriesBesides({ endpoint, matchId }: Attempt): Retry[] {
    const { retries } = this.store.player();
    return retries.filter((retry) => retry.endpoint !== endpoint || retry.matchId !== matchId);
  }

  private async attemptAll(attempts: readonly Attempt[]): Promise<void> {
    await Promise.all(attempts.map((attempt) => this.attempt(attempt)));
    await this.arm();
  }

  private async attempt(attempt: Attempt): Promise<void> {
    const { endpoint, message, failures } = attempt;
    const to = this.store.player().subscriptions.find((known) => known.endpoint === endpoint);
    const authorize = (service: string, site: string) =>
      pushKeysOf(this.env).authorization(service, site);
    const delivery = to ? await sendPush(to, message, authorize) : ({ verdict: "gone" } as const);
    if (delivery.verdict === "gone") {
      this.unsubscribe(endpoint);
      if (to) await pushKeysOf(this.env).setListeners(endpoint, []);
      return;
    }

    const retries = this.retriesBesides(attempt);
    const wait = RETRY_WAITS_MS[failures];
    if (delivery.verdict === "later" && wait !== undefined) {
      const dueAt = Date.now() + Math.min(Math.max(wait, delivery.afterMs), LONGEST_WAIT_MS);
      retries.push({ ...attempt, failures: failures + 1, dueAt });
    }
    this.store.updatePlayer({ retries });
  }
}
