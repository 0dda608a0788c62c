import { translator } from "../../i18n/translator";
import { en } from "./en";

/** The words that a match needs from the start. Every other download brings its own. */
export const t = translator("ui", en);
