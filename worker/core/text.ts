// What players write: names and chat.
import { LIMITS } from "./limits";

// Controls, line breaks, direction overrides and halves of surrogate pairs. Joiners stay:
// emoji and several scripts need them.
const UNWANTED = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\p{Cs}]/gu;

export const cleanName = (name: string): string => name.replace(UNWANTED, "").trim();

export const cleanChat = (text: string): string =>
  text.replace(UNWANTED, (found) => ("\n\t".includes(found) ? found : "")).trim();

export const isNameTooLong = (name: string): boolean => [...name].length > LIMITS.nameCodePoints;

export const isChatTooLong = (text: string): boolean => [...text].length > LIMITS.chatCodePoints;
