// What MDN knows of each feature of the web, under its name there, such as "css.selectors.has".
import { createRequire } from "node:module";
import type {
  BrowserName,
  CompatData,
  CompatStatement,
  Identifier,
} from "@mdn/browser-compat-data";
import { FLOOR } from "./browsers.js";

// Not imported, or a bundler would make a script of its 20 MB.
const data: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

const VERSIONS: readonly (readonly [BrowserName, number])[] = [
  ["chrome", FLOOR.chrome],
  ["chrome_android", FLOOR.chrome],
  ["firefox", FLOOR.firefox],
  ["firefox_android", FLOOR.firefox],
  ["safari", FLOOR.safari],
  ["safari_ios", FLOOR.safari],
];

export interface Use {
  readonly feature: string;
  readonly place: string;
}

function* flatten(name: string, { __compat, ...parts }: Identifier): Generator<[string, boolean]> {
  if (__compat) yield [name, isInEveryBrowser(__compat)];
  for (const [part, feature] of Object.entries(parts)) yield* flatten(`${name}.${part}`, feature);
}

function isInEveryBrowser({ support }: CompatStatement): boolean {
  /** NaN for never. */
  const numberOf = (version: unknown) => Number.parseFloat(String(version).replace("≤", ""));
  return VERSIONS.every(([browser, floor]) =>
    [support[browser] ?? []].flat().some(
      // A prefix will do, since the bundler adds those to styles.
      ({ version_added, version_removed, flags, alternative_name }) =>
        numberOf(version_added) <= floor &&
        !(numberOf(version_removed) <= floor || flags || alternative_name),
    ),
  );
}

const IS_SUPPORTED = new Map(
  (["api", "css", "html", "javascript"] as const).flatMap((area) => [...flatten(area, data[area])]),
);

/** False for a name that MDN does not have. */
export const isTooNew = (feature: string): boolean => IS_SUPPORTED.get(feature) === false;

/** Makes a function that finds the features that fit a pattern by what its group captures. */
export function indexOfFeatures(pattern: RegExp): (name: string) => readonly string[] {
  const index = new Map<string, string[]>();
  for (const feature of IS_SUPPORTED.keys()) {
    const [, name] = feature.match(pattern) ?? [];
    if (name) index.set(name, [...(index.get(name) ?? []), feature]);
  }
  return (name) => index.get(name) ?? [];
}
