export const LANGUAGES = ["en", "uk", "ru", "vi"] as const;
export type Language = (typeof LANGUAGES)[number];

/** Holds the reader's own choice, so that a match's page can have it downloaded early. */
export const LANGUAGE_COOKIE = "language";

/** The first of these tags, such as "uk-UA", whose language is spoken here. Otherwise English. */
export const languageAmong = (tags: readonly string[]): Language =>
  tags
    .map((tag) => LANGUAGES.find((language) => language === tag.toLowerCase().split("-")[0]))
    .find(Boolean) ?? "en";

/** The forms that a whole number can call for. */
interface PluralForms {
  en: "one" | "other";
  uk: "one" | "few" | "many";
  ru: "one" | "few" | "many";
  vi: "other";
}

/** Makes a function that picks the form for a whole number, and writes the number for its #. */
export const pluralsOf =
  <Chosen extends Language>(language: Chosen) =>
  (count: number, forms: Readonly<Record<PluralForms[Chosen], string>>): string =>
    forms[new Intl.PluralRules(language).select(count) as PluralForms[Chosen]].replace(
      "#",
      count.toLocaleString(language),
    );
