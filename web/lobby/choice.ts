// What a game's card is set to. This browser remembers it for the next match.

import { useState } from "preact/hooks";
import type { GameId } from "#core/games/registry";
import type { Options } from "#core/games/rules";
import type { FirstMover } from "#core/match/create";
import type { ClockSetting, Odds } from "#core/match/match";
import { jsonSlot } from "../browser/storage";
import type { GameView } from "../games/view";

export interface Choice {
  readonly options: Options;
  readonly first: FirstMover;
  readonly clock: ClockSetting | null;
  /** Never remembered, since the next match may be with someone else. */
  readonly odds?: Odds;
}

export function useChoice(id: GameId, { defaults, rules }: GameView) {
  const kept = jsonSlot<Choice>("localStorage", `choice.${id}`);
  const [choice, setChoice] = useState<Choice>(() => {
    const last = kept.read();
    return { first: "host", clock: null, ...last, options: { ...defaults, ...last?.options } };
  });

  function choose(changes: Partial<Choice>) {
    const { odds, ...lasting } = { ...choice, ...changes };
    kept.write(lasting);
    setChoice({ ...lasting, odds: odds && rules(lasting.options).odds[odds.name] && odds });
  }
  return [choice, choose] as const;
}
