import { LIMITS } from "#core/limits";
import { act } from "#core/match/act";
import { nextLine } from "#core/match/chat";
import { actingPlayer, type Match, type Players, seatAmong } from "#core/match/match";
import type { Action, ActionOf } from "#core/protocol";
import { NOT_SEATED, ok, type Result } from "#core/refusal";
import { type Keeper, rulesFor } from "./keeper";
import type { MatchNews } from "./match-news";
import type { MatchSockets } from "./match-sockets";
import type { MatchStore } from "./match-store";
import { SeatRates } from "./rates";

/** Carries out a player's actions, whether they come over HTTP or a socket. */
export class Actions {
  private readonly rates = new SeatRates();

  constructor(
    private readonly store: MatchStore,
    private readonly sockets: MatchSockets,
    private readonly news: MatchNews,
    private readonly keeper: Keeper,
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
    const line = nextLine(this.store.chat(), match, seat, action, now);
    if (line) {
      this.store.addChatLine(line);
      this.news.tellChat(match, line);
    }
    return ok(match);
  }
}
