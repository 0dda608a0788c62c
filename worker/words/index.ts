import type { Language } from "../core/language";
import { en } from "./en";
import { ru } from "./ru";
import { uk } from "./uk";
import { vi } from "./vi";

export type Words = typeof en;

/** What the server itself says to people: in notifications, and in a link's preview. */
export const WORDS: Readonly<Record<Language, Words>> = { en, uk, ru, vi };
