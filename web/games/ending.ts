// How a round ended, in words. The table counts its players by seat, and a review by side.

import { ABANDONED } from "#core/games/record";
import type { GameState } from "#core/games/rules";
import { other } from "#core/sides";
import { t } from "../locales";
import type { Presenter } from "./view";

interface Ending {
  readonly winner: 0 | 1 | null;
  readonly reason: string | null;
}

/** Null for a player who is to be called "you". */
export type Naming = (player: 0 | 1) => string | null;

const about = (name: string | null, deed: "won" | "resignation" | "timeout"): string =>
  name === null ? t(`result.you.${deed}`) : t(`result.named.${deed}`, name);

export function describeVerdict({ winner, reason }: Ending, naming: Naming): string {
  if (winner !== null) return about(naming(winner), "won");
  return t(reason === ABANDONED ? "result.closed" : "result.draw");
}

export function describeCause(
  ending: Ending,
  naming: Naming,
  game: Presenter,
  state: GameState,
): string {
  return [causeOf(ending, naming, game, state), game.finalCount?.(state)].filter(Boolean).join(" ");
}

function causeOf({ winner, reason }: Ending, naming: Naming, game: Presenter, state: GameState) {
  switch (reason) {
    case "resignation":
    case "timeout":
      return winner === null ? t("result.timeoutDraw") : about(naming(other(winner)), reason);
    case "agreement":
    case "move-limit":
      return t(`result.${reason}`);
    case ABANDONED:
      return t("result.closed.why");
  }
  // A file, or a newer server, may end a round in a way that this page has no words for.
  const outcome = game.rules.outcome(state);
  return outcome && game.ending(outcome.reason, state);
}
