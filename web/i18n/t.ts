import { en } from "./en";
import { translator } from "./translator";

/** The words of everything but the games, which bring their own. */
export const t = translator(en);
