// The rivals here are small scripts that give fixed answers, and write down what they are told.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { SETTINGS } from "../../scripts/bench/bots/settings";
import { importBundled } from "../../scripts/bundle.js";

const { rivalAt } = await importBundled("scripts/bench/bots/rivals.ts");

/** `answers` has what to print after each command. Any other command that starts with `go` ends it. */
function programWith(answers) {
  const folder = mkdtempSync(join(tmpdir(), "rival-"));
  onTestFinished(() => rmSync(folder, { recursive: true, maxRetries: 3 }));
  const path = join(folder, "rival.cjs");
  const source = `#!${process.execPath}
    require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
      if (/^(quit|END)/.test(line)) process.exit();
      if (line !== "ABOUT") require("fs").appendFileSync("heard", line + "\\n");
      const answer = ${JSON.stringify(answers)}[line];
      if (answer) console.log(answer);
      else if (line.startsWith("go")) process.exit();
    });`;
  writeFileSync(path, source, { mode: 0o755 });
  return { path, heard: () => readFileSync(join(folder, "heard"), "utf8").trim().split("\n") };
}

const UAI = { uai: "id name Rival\nuaiok", isready: "readyok" };
const START = "x5o/7/7/7/7/7/o5x x 0 1";

test("a UAI program is given the position and its time", async () => {
  const program = programWith({ ...UAI, "go movetime 60": "info depth 1 pv g2\nbestmove a7c5" });
  const rival = await rivalAt(program.path, SETTINGS.ataxx, 60);
  await rival.newGame();
  expect(await rival.move({ state: { position: START } })).toBe("a7c5");
  expect(program.heard()).toEqual([
    "uai",
    "uainewgame",
    "isready",
    `position fen ${START}`,
    "go movetime 60",
  ]);
  rival.stop();
});

test("a Gomocup program is given the rule, and the marks as its own and its opponent's", async () => {
  const answers = { "START 15": "OK", DONE: "MESSAGE depth 3\r\n9,14\r", ABOUT: 'name="Rival"' };
  const program = programWith(answers);
  const rival = await rivalAt(program.path, SETTINGS["caro-exact"], 80);
  await rival.newGame();
  expect(await rival.move({ moves: ["h8", "a1", "c12"] })).toBe("j15");
  expect(program.heard()).toEqual(expect.arrayContaining(["INFO rule 1", "INFO timeout_turn 80"]));
  expect(program.heard().slice(-5)).toEqual(["BOARD", "7,7,2", "0,0,1", "2,11,2", "DONE"]);
  rival.stop();
});

test("a program that is missing, refuses or ends is named, with the cause", async () => {
  const refuser = programWith({ "START 12": "ERROR unsupported size" });
  await expect((await rivalAt(refuser.path, SETTINGS.caro, 50)).newGame()).rejects.toThrow(
    'rival.cjs said "ERROR unsupported size", after "START 12".',
  );
  await expect(rivalAt(`${refuser.path}.gone`, SETTINGS.ataxx, 50)).rejects.toThrow(
    "rival.cjs.gone could not be started",
  );
  const quitter = await rivalAt(programWith(UAI).path, SETTINGS.ataxx, 50);
  await expect(quitter.move({ state: { position: START } })).rejects.toThrow(
    'rival.cjs ended, after "go movetime 50".',
  );
});

test("a game that neither protocol has is refused", () => {
  expect(() => rivalAt("rival", SETTINGS.clone, 50)).toThrow("Clone, 10×10, reach 2");
});
