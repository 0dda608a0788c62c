import type { Language } from "#core/language";

/** Makes a function that writes whole seconds in words, such as "1 minute 30 seconds". */
export const durationsOf =
  (language: Language) =>
  (seconds: number): string =>
    Object.entries({ minute: Math.floor(seconds / 60), second: seconds % 60 })
      .filter(([, count]) => count > 0)
      .map(([unit, count]) => count.toLocaleString(language, { style: "unit", unit, unitDisplay: "long" }))
      .join(" ");
