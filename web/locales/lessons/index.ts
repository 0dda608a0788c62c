// The words of the lessons and of retrying mistakes, which a match's page has no room for.

import type { Language } from "#core/language";
import type { LessonWords } from "./en";

export const LESSON_WORDS: Readonly<Record<Language, () => Promise<LessonWords>>> = {
  en: async () => (await import("./en")).en,
  uk: async () => (await import("./uk")).uk,
  ru: async () => (await import("./ru")).ru,
  vi: async () => (await import("./vi")).vi,
};
