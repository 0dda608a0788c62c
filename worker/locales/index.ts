import type { Language } from "#core/language";
import { en, type Messages } from "./en";
import { ru } from "./ru";
import { uk } from "./uk";
import { vi } from "./vi";

/** What the server itself says to people: in notifications, and in a link's preview. */
export const LOCALES: Readonly<Record<Language, Messages>> = { en, uk, ru, vi };
