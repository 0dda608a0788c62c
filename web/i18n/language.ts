import { signal } from "@preact/signals";
import { type Language, languageAmong } from "../../worker/core/language";
import { slot } from "../storage";

/** Plain text, or a function of the values that it mentions, which can inflect as it needs. */
export type Message = string | ((...values: never[]) => string);
export type Catalogue = Readonly<Record<string, Message>>;

/** Every catalogue of one language, by its path. */
type Translation = Readonly<Record<string, Catalogue>>;

/** English comes with the code that uses it. Each other language is one download. */
const TRANSLATIONS: Readonly<Record<Language, () => Promise<{ all?: Translation }>>> = {
  en: async () => ({}),
  uk: () => import("./uk"),
  ru: () => import("./ru"),
  vi: () => import("./vi"),
};

export const chosenLanguage = slot("localStorage", "language");

/** The one in use. The app is drawn afresh when it changes. */
export const language = signal<Language>("en");

let translation: Translation | undefined;

/** Of the `words` folder in this folder of web/. */
export const catalogueOf = (folder: string): Catalogue | undefined =>
  translation?.[`../${folder}/words/${language.peek()}.ts`];

export const preferredLanguage = (): Language =>
  languageAmong([chosenLanguage.read() ?? "", ...navigator.languages]);

/** Fails, and changes nothing, if the words cannot be downloaded. */
export async function switchTo(wanted: Language): Promise<void> {
  translation = (await TRANSLATIONS[wanted]()).all;
  language.value = wanted;
}
