// Names inside a longer text, where a name that runs right to left would reorder what is around it.

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Does for plain text what `<bdi>` does for markup. Other names need no marks, and get none. */
export const isolateName = (name: string): string =>
  RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;

/**
 * "A – B", with A on the left in any script, so that a result beside it reads the right way. Do not
 * put it in a `<bdi>` or under `dir="auto"`: Chromium would take the whole line's direction from A.
 */
export const joinNames = (names: readonly string[]): string => names.map(isolateName).join(" – ");
