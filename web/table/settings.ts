// What the reader prefers, remembered by this browser.
import type { Signal } from "@preact/signals";
import { remembered } from "../storage";
import type { Situation } from "./situation";

export const playsSounds = remembered<boolean>("sounds", true);
export const allowsPremoves = remembered<boolean>("premoves", true);

const confirmations = new Map<string, Signal<boolean>>();

/** Each game has its own. */
export function confirmsMoves({ match, game }: Situation): Signal<boolean> {
  const setting =
    confirmations.get(match.game) ??
    remembered<boolean>(
      `confirm.${match.game}`,
      game.isEasyToMisplay && matchMedia("(pointer: coarse)").matches,
    );
  confirmations.set(match.game, setting);
  return setting;
}
