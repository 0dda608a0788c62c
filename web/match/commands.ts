// What a player can do besides moving. Buttons, the menu and keys all come through here.

import { movesTo } from "#core/games/move-tree";
import type { OfferKind } from "#core/match/match";
import { endedOffBoard } from "#core/match/offers";
import { realMoves } from "#core/match/round";
import { Seat } from "#core/sides";
import type { Messages } from "../locales/en";
import { hasFriend, isSeatInDoubt, type MatchModel } from "./model";

export type CommandName =
  | OfferKind
  | "resign"
  | "unseat"
  | "cancel"
  | "close"
  | "giveTime"
  | "playOn"
  | "block"
  | "unblock"
  | "leave";

/** The commands that the locales have a question for. */
export type Question<Key = keyof Messages> = Key extends `ask.${infer Name}.yes` ? Name : never;

interface Command {
  /** Asked before it runs, if it throws something away. */
  readonly question: Question | null;
  run(seat?: Seat): unknown;
}

/** Only those that apply now. */
export type Commands = Readonly<Partial<Record<CommandName, Command>>>;

export function commandsOf(model: MatchModel, leave: () => void): Commands {
  const { match, policy, plays, turn, reached, act } = model;
  const { you, offer, outcome, round } = match;
  const hasGuest = match.seats[1] !== null;
  const isAlone = match.seats.some((seat) => seat?.erased);
  const isInPlay = plays.length > 0 && model.toMove !== null;
  const played = realMoves(model.game.rules, {
    ...match,
    moves: movesTo(reached),
    state: reached.state,
  });
  const lastOwn = played.findLast(({ seat }) => plays.includes(seat));

  const when = (applies: unknown, question: Command["question"], run: Command["run"]) =>
    applies ? { question, run } : undefined;

  /** Offering what the other player has offered accepts it. */
  const offering = (
    kind: OfferKind,
    applies: unknown,
    question: Command["question"],
    seat?: Seat,
  ) =>
    when(offer ? offer.kind === kind && offer.by !== you && you !== null : applies, question, () =>
      act({ type: "offer", kind, turn }, seat),
    );

  const hasEnding =
    plays.length > 0 && endedOffBoard(model.game.rules, { ...match, state: reached.state });
  const canTakeBack = (isInPlay || policy.allowsLateTakebacks) && (lastOwn || hasEnding);
  const hasWonOnTime = you !== null && outcome?.reason === "timeout" && outcome.winner === you;
  const setBlocked = (blocked: boolean) => () => model.session.setBlocked?.(blocked);
  const close = () => act({ type: "close", turn });
  return {
    takeback: offering("takeback", canTakeBack, null, lastOwn?.seat),
    draw: offering(
      "draw",
      isInPlay && hasGuest && policy.allowsDraws,
      policy.offersNeedConsent ? null : "draw",
    ),
    restart: offering("restart", isInPlay && played.length > 0 && policy.allowsRestarts, "restart"),
    rematch: offering("rematch", plays.length > 0 && outcome && hasGuest && !isAlone, null),
    resign: when(isInPlay && hasGuest, "resign", (seat) =>
      act({ type: "resign", round, turn }, seat),
    ),
    unseat: when(you === Seat.Host && isSeatInDoubt(model), "unseat", () =>
      act({ type: "unseat", turn }),
    ),
    cancel: when(isInPlay && !hasGuest, "cancel", close),
    close: when(hasGuest && match.stalled && you !== null && you !== match.toMove, "close", close),
    giveTime: when(policy.hasLink && isInPlay && hasGuest && match.clock, null, () =>
      act({ type: "give-time" }),
    ),
    playOn: when(
      hasWonOnTime && policy.allowsPlayingOn && !isAlone && !match.continuedAs,
      null,
      () => act({ type: "give-time", turn }),
    ),
    block: when(hasFriend(model) && !match.blocked, "block", setBlocked(true)),
    unblock: when(hasFriend(model) && match.blocked, null, setBlocked(false)),
    leave: { question: isInPlay ? "leave" : null, run: leave },
  };
}
