// The language in use, and its messages.

import { computed, signal } from "@preact/signals";
import { LANGUAGE_COOKIE, LANGUAGES, type Language, languageAmong } from "#core/language";
import { slot } from "../browser/storage";
import { en, type Messages } from "./en";

/** English comes with the page, so that there are words even for a failure to download. */
const LOADERS: Readonly<Record<Language, () => Promise<Messages>>> = {
  en: async () => en,
  uk: async () => (await import("./uk")).uk,
  ru: async () => (await import("./ru")).ru,
  vi: async () => (await import("./vi")).vi,
};

const locale = signal<{ language: Language; messages: Messages }>({ language: "en", messages: en });

export const language = computed(() => locale.value.language);

type ValuesOf<Message> = Message extends (...values: infer Values) => string ? Values : [];

/** A component that calls this is drawn again when the language changes. */
export function t<Key extends keyof Messages>(
  key: Key,
  ...values: ValuesOf<Messages[Key]>
): string {
  const message: string | ((...values: never[]) => string) = locale.value.messages[key];
  return typeof message === "string" ? message : message(...(values as never[]));
}

const chosen = slot("localStorage", "language");
const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** Fails, and changes nothing, if the messages cannot be downloaded. */
export async function switchTo(wanted: Language): Promise<void> {
  locale.value = { language: wanted, messages: await LOADERS[wanted]() };
}

export async function chooseLanguage(wanted: Language): Promise<void> {
  await switchTo(wanted);
  chosen.write(wanted);
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is not in every browser.
  document.cookie = `${LANGUAGE_COOKIE}=${wanted}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}

/** The reader's own choice, whose cookie this renews, or else the browser's. */
export function startInPreferredLanguage(): Promise<void> {
  const own = LANGUAGES.find((each) => each === chosen.read());
  return own ? chooseLanguage(own) : switchTo(languageAmong(navigator.languages));
}
