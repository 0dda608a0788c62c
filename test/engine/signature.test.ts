// These numbers change whenever the search or an evaluation does. If you meant to change the play,
// test the change with `npm run bench:bots -- sprt`, and copy the new numbers from
// `npm run bench:bots -- signature`.

import { expect, test } from "vitest";
import { SETTINGS } from "../../scripts/bench/bots/settings";
import { importBundled } from "../../scripts/bundle.js";

const NODES = {
  clone: 34698,
  "clone-short": 80603,
  ataxx: 24997,
  dragon: 149065,
  classic: 134018,
  caro: 201176,
  "caro-15": 121495,
  "caro-exact": 152240,
  "caro-blocked": 157752,
  "caro-exact-blocked": 223210,
};

test("the node signature is unchanged", { tags: ["long"] }, async () => {
  // The search is several times slower when Vitest loads its files one by one.
  const { signatureOf } = await importBundled("scripts/bench/bots/signature.ts");
  const nodes = Object.entries(SETTINGS).map(([name, setting]) => [name, signatureOf(setting)]);
  expect(Object.fromEntries(nodes)).toEqual(NODES);
});
