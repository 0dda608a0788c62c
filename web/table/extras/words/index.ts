import { translator } from "../../../i18n/translator";
import { en } from "./en";

export const t = translator("table/extras", en);
