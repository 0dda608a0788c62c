import { expect, test } from "vitest";
import { makeCsv } from "../../web/room/csv";

test.each([
  ["=1+1", `"'=1+1"`],
  ["+380", `"'+380"`],
  ["-Lan-", `"'-Lan-"`],
  ["@lan", `"'@lan"`],
  ["＝1", `"'＝1"`],
  ["007", `"'007"`],
  ["May 5", `"'May 5"`],
  ["TRUE", `"'TRUE"`],
  ['Lan, "the Dragon"; =1', '"Lan, ""the Dragon""; =1"'],
  ["Олена 🐉", '"Олена 🐉"'],
  ["May", '"May"'],
])("the name %s stays text", (name, cell) => {
  expect(makeCsv([[name, 1.5]])).toBe(`\ufeff${cell},1.5\r\n`);
});
