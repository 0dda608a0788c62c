// What the reader prefers, remembered by this browser.
import { remembered } from "../storage";
import type { Situation } from "./situation";

export const playsSounds = remembered<boolean>("sounds", true);
export const allowsPremoves = remembered<boolean>("premoves", true);

/** Each game has its own. */
export const confirmsMoves = ({ match, game }: Situation) =>
  remembered<boolean>(
    `confirm.${match.game}`,
    game.isEasyToMisplay && matchMedia("(pointer: coarse)").matches,
  );
