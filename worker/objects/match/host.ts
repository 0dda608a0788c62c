import { GAMES } from "#core/games/registry";
import type { Options, Rules } from "#core/games/rules";
import { LIMITS } from "#core/limits";
import { nextMessage } from "#core/match/chat";
import { deadlineOf } from "#core/match/clock";
import { createMatch, type NewMatch } from "#core/match/create";
import { actingPlayer, type Match, type Players, seatAmong } from "#core/match/match";
import { reminderTimeOf } from "#core/match/notices";
import { act } from "#core/match/step";
import { expiryOf, passTime } from "#core/match/time";
import type { Action, ActionOf } from "#core/protocol";
import { NO_SUCH_MATCH, NOT_SEATED, ok, type Refused, type Result } from "#core/refusal";
import type { Seat } from "#core/sides";
import type { Env } from "../bindings";
import type { Report } from "../player/store";
import { Alarm } from "../storage";
import type { Broadcaster } from "./broadcaster";
import { CHECK_AFTER_MS, PlayerSync } from "./player-sync";
import { SeatRates } from "./rates";
import type { MatchSockets } from "./sockets";
import type { MatchStore } from "./store";

/** By the options' identity, which a match keeps from move to move. */
const knownRules = new WeakMap<Options, Rules>();

export function rulesFor({ game, options }: Match | NewMatch): Rules {
  const rules = knownRules.get(options) ?? GAMES[game].rules(options);
  knownRules.set(options, rules);
  return rules;
}

/**
 * The one way in which a match changes: store, send, arm the alarm, then tell the players'
 * objects. Nothing awaits between the first three, so no other event comes between them, and the
 * platform holds back every send until the write before it is durable.
 */
export class MatchHost {
  private readonly courier: PlayerSync;
  private readonly alarm: Alarm;

  constructor(
    private readonly ctx: DurableObjectState,
    env: Env,
    private readonly store: MatchStore,
    private readonly sockets: MatchSockets,
    private readonly news: Broadcaster,
  ) {
    this.courier = new PlayerSync(env.PLAYERS, store, sockets);
    this.alarm = new Alarm(ctx.storage);
  }

  create(plan: NewMatch, now: number): Refused | null {
    // The match exists already if the Worker is repeating a call whose answer was lost.
    if (this.store.load()) return null;
    const created = createMatch(rulesFor(plan), plan, now);
    if (!created.ok) return created;
    this.store.create(created.value);
    this.ctx.waitUntil(this.arm(now, [now + CHECK_AFTER_MS]));
    this.ctx.waitUntil(this.courier.deliver());
    return null;
  }

  /** The alarm can be a minute late, so a timeout that is overdue is stored here first. */
  matchAt(now: number): Match | null {
    const match = this.store.load()?.match;
    return match ? this.commit(match, null, now) : null;
  }

  withMatch<Value>(use: (match: Match, now: number) => Result<Value>): Result<Value> {
    const now = Date.now();
    const match = this.matchAt(now);
    return match ? use(match, now) : NO_SUCH_MATCH;
  }

  /** Lets time pass over the match as `actor` has left it, and keeps whatever is new. */
  commit(acted: Match, actor: Seat | null, now: number): Match {
    const stored = this.store.load();
    const after = passTime(rulesFor(acted), acted, now, () => this.sockets.areBothHere(acted, now));
    if (!stored || after === stored.match) return after;

    const before = stored.match;
    const mail = this.courier.mailAfter({ before, after, actor, now }, stored.mail);
    this.store.update({ match: after, mail });
    this.news.tellChange(before, after, now);
    this.ctx.waitUntil(this.arm(now, [now + CHECK_AFTER_MS]));
    if (!(mail.isLive && stored.mail.isLive)) this.ctx.waitUntil(this.courier.deliver());
    return after;
  }

  /** `hasSeen` is the seat of a player who had the latest news in view before they left. */
  noteLeaving(now: number, hasSeen: Seat | null): void {
    if (this.courier.settle(now, hasSeen)) this.ctx.waitUntil(this.courier.deliver());
  }

  reportFor(player: string, now: number): Report | null {
    this.matchAt(now);
    this.noteLeaving(now, null);
    // A match from format 1 has no alarm yet for its expiry.
    this.ctx.waitUntil(this.arm(now, []));
    const stored = this.store.load();
    return stored && this.courier.reportFor(stored, player);
  }

  hasNewsFor(player: string): boolean {
    const stored = this.store.load();
    return stored !== null && this.courier.toPush(stored, player) !== null;
  }

  async ring(now: number): Promise<void> {
    this.alarm.noteRinging();
    this.matchAt(now);
    this.courier.settle(now);
    const wasDelivered = await this.courier.deliver(this.hasExpired(now));
    const stored = this.store.load();
    if (!stored) return;
    // Asked again, since someone may have joined during the delivery.
    if (wasDelivered && this.hasExpired(now)) {
      this.sockets.closeAll();
      await this.store.erase();
    } else {
      await this.arm(now, this.courier.nextDeliveries(stored, wasDelivered, now));
    }
  }

  private hasExpired(now: number): boolean {
    const match = this.store.load()?.match;
    return match !== undefined && (expiryOf(match) ?? Infinity) <= now;
  }

  private async arm(now: number, deliveries: readonly number[]): Promise<void> {
    const match = this.store.load()?.match;
    if (!match) return;
    const reminder = reminderTimeOf(match);
    const expiry = expiryOf(match);
    await this.alarm.ringBy([
      ...deliveries,
      deadlineOf(match),
      reminder !== null && reminder > now ? reminder : null,
      // One that is overdue waits for the delivery that has failed, if there is one.
      expiry !== null && (expiry > now || deliveries.length === 0) ? expiry : null,
    ]);
  }
}

/** Carries out a player's actions, whether they come over HTTP or a socket. */
export class Actions {
  private readonly rates = new SeatRates();

  constructor(
    private readonly store: MatchStore,
    private readonly sockets: MatchSockets,
    private readonly news: Broadcaster,
    private readonly keeper: MatchHost,
  ) {}

  apply(players: Players, action: Action): Result<Match> {
    return this.keeper.withMatch((before, now) => {
      const limited = this.rates.limit(seatAmong(before, players), action, now);
      if (limited) return limited;
      if (action.type === "chat") return this.say(before, players, action, now);

      const result = act(rulesFor(before), before, actingPlayer(before, players), action, now);
      if (!result.ok || result.value === before) return result;
      const match = this.keeper.commit(result.value, seatAmong(result.value, players), now);
      if (action.type === "join") this.sockets.keepNewest(match, 1, LIMITS.socketsForSeat);
      return ok(match);
    });
  }

  private say(
    match: Match,
    players: Players,
    action: ActionOf<"chat">,
    now: number,
  ): Result<Match> {
    const seat = seatAmong(match, players);
    if (seat === null) return NOT_SEATED;
    const line = nextMessage(this.store.chat(), match, seat, action, now);
    if (line) {
      this.store.addChatLine(line);
      this.news.tellChat(match, line);
    }
    return ok(match);
  }
}
