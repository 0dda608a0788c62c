import { LIMITS } from "../limits";

// Controls, line breaks, direction overrides and halves of surrogate pairs. Joiners stay:
// emoji and several scripts need them.
const UNWANTED = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\p{Cs}]/gu;

export const cleanName = (name: string): string => name.replace(UNWANTED, "").trim();

export const isNameTooLong = (name: string): boolean => [...name].length > LIMITS.nameCodePoints;
