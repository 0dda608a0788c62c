// What a player can do besides moving. Buttons, the menu and keys all come through here.

import { movesTo } from "#core/games/move-tree";
import { isClosed, MOVES_TO_KEEP_SEAT, type OfferKind } from "#core/match/match";
import { realMoves } from "#core/match/round";
import { Seat } from "#core/sides";
import type { MatchModel } from "./model";

export type CommandName = OfferKind | "resign" | "unseat" | "cancel" | "close" | "leave";

export interface Command {
  /** It throws something away, so the player is asked before it runs. */
  readonly asksFirst: boolean;
  run(seat?: Seat): unknown;
}

/** Only those that apply now. */
export type Commands = Readonly<Partial<Record<CommandName, Command>>>;

export function commandsOf(model: MatchModel, leave: () => void): Commands {
  const { match, policy, plays, turn, reached, act } = model;
  const { you, offer, outcome, round } = match;
  const hasGuest = match.seats[1] !== null;
  const isInPlay = plays.length > 0 && model.toMove !== null;
  const played = realMoves({ ...match, moves: movesTo(reached), state: reached.state });
  const lastOwn = played.findLast(({ seat }) => plays.includes(seat));

  const when = (applies: unknown, asksFirst: boolean, run: Command["run"]) =>
    applies ? { asksFirst, run } : undefined;

  /** Offering what the other player has offered accepts it. */
  const offering = (kind: OfferKind, applies: unknown, asksFirst: boolean, seat?: Seat) =>
    when(offer ? offer.kind === kind && offer.by !== you && you !== null : applies, asksFirst, () =>
      act({ type: "offer", kind, turn }, seat),
    );

  const canUnseat =
    you === Seat.Host && hasGuest && policy.hasLink && match.guestMoves < MOVES_TO_KEEP_SEAT;
  const close = () => act({ type: "close", turn });
  return {
    takeback: offering("takeback", isInPlay && lastOwn, false, lastOwn?.seat),
    draw: offering("draw", isInPlay && hasGuest && policy.allowsDraws, !policy.offersNeedConsent),
    restart: offering("restart", isInPlay && played.length > 0, true),
    rematch: offering("rematch", plays.length > 0 && outcome && hasGuest, false),
    resign: when(isInPlay && hasGuest, true, (seat) => act({ type: "resign", round, turn }, seat)),
    unseat: when(canUnseat && !isClosed(match), true, () => act({ type: "unseat", turn })),
    cancel: when(isInPlay && !hasGuest, true, close),
    close: when(hasGuest && match.stalled && you !== null && you !== match.toMove, true, close),
    leave: { asksFirst: isInPlay, run: leave },
  };
}
