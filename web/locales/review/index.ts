// The words of the review, which a match's page has no room for.

import type { Language } from "#core/language";
import type { ReviewWords } from "./en";

export const REVIEW_WORDS: Readonly<Record<Language, () => Promise<ReviewWords>>> = {
  en: async () => (await import("./en")).en,
  uk: async () => (await import("./uk")).uk,
  ru: async () => (await import("./ru")).ru,
  vi: async () => (await import("./vi")).vi,
};
