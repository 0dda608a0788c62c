// What players write: names, titles, chat and notes.
import { LIMITS } from "./limits";

// Controls, line breaks, direction overrides and halves of surrogate pairs. Joiners stay:
// emoji and several scripts need them.
const UNWANTED = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\p{Cs}]/gu;

// Fillers, joiners, the blank Braille cell and marks with no letter to stand on.
const INVISIBLE = /^[\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{Mark}\u2800]*$/u;

/** A name that would show as nothing is no name. */
export function cleanName(name: string): string {
  const cleaned = name.replace(UNWANTED, "").trim();
  return INVISIBLE.test(cleaned) ? "" : cleaned;
}

export const cleanChat = (text: string): string =>
  text.replace(UNWANTED, (found) => ("\n\t".includes(found) ? found : "")).trim();

export const isNameTooLong = (name: string): boolean => [...name].length > LIMITS.nameCodePoints;

export const isTitleTooLong = (title: string): boolean =>
  [...title].length > LIMITS.titleCodePoints;

export const isChatTooLong = (text: string): boolean => [...text].length > LIMITS.chatCodePoints;

export const isNoteTooLong = (text: string): boolean => [...text].length > LIMITS.noteCodePoints;

/** Without case or accents, for searching. */
export const plainText = (text: string): string =>
  text
    .normalize("NFD")
    .replace(/\p{Mark}/gu, "")
    .toLowerCase()
    .replaceAll("đ", "d");
