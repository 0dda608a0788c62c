// The words of a room, which download only with one.

import type { Language } from "#core/language";
import type { RoomWords } from "./en";

export const ROOM_WORDS: Readonly<Record<Language, () => Promise<RoomWords>>> = {
  en: async () => (await import("./en")).en,
  uk: async () => (await import("./uk")).uk,
  ru: async () => (await import("./ru")).ru,
  vi: async () => (await import("./vi")).vi,
};
