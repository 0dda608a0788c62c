// The language in use, and its messages.

import { computed, signal } from "@preact/signals";
import { type Language, languageAmong } from "#core/language";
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

export const chosenLanguage = slot("localStorage", "language");

export const preferredLanguage = (): Language =>
  languageAmong([chosenLanguage.read() ?? "", ...navigator.languages]);

/** Fails, and changes nothing, if the messages cannot be downloaded. */
export async function switchTo(wanted: Language): Promise<void> {
  locale.value = { language: wanted, messages: await LOADERS[wanted]() };
}
