import { describe, expect, test } from "vitest";
import { GAMES } from "#core/games/registry";
import { LANGUAGES, languageAmong, pluralsOf } from "#core/language";
import { GAME_VIEWS } from "../../web/games/registry";
import { switchTo } from "../../web/locales";
import { en } from "../../web/locales/en";
import { REVIEW_WORDS } from "../../web/locales/review";
import { ROOM_WORDS } from "../../web/locales/room";
import { formatTime } from "../../web/ui/format";
import { LOCALES } from "../../worker/locales";
import { EVERY_CHOICE } from "../support/records";

/** Words that are the same in some other language: names, marks and signs. */
const UNIVERSAL = /^(|Your Move|Clone|Ataxx|X|O|Menu|Chat|SonnebornBerger)$/;
/** These take a piece's letter, and are tried through the game's view. */
const TAKE_A_PIECE = ["chess.kind", "chess.piece"];

const sample = (message) => (typeof message === "string" ? message : message("21", "22", "23"));
const valuesIn = (message) => new Set(sample(message).match(/2[123]/g));
const wordsIn = (message) =>
  sample(message)
    .replace(/[^\p{Letter} ]/gu, "")
    .trim();

/** A page's own words by dotted keys. Where one takes kinds of piece, it is given two. */
async function wordsOf(loaders, language) {
  const withPieces = (message) => (/undefined/.test(sample(message)) ? message("r", "d") : message);
  const entriesOf = (words, prefix = "") =>
    Object.entries(words).flatMap(([key, each]) =>
      typeof each === "object" ? entriesOf(each, `${key}.`) : [[prefix + key, withPieces(each)]],
    );
  return Object.fromEntries(entriesOf(await loaders[language]()));
}

describe.each(LANGUAGES.filter((language) => language !== "en"))("%s", async (language) => {
  const page = (await import(`../../web/locales/${language}.ts`))[language];

  test.each([
    ["the page", en, page],
    ["the review", await wordsOf(REVIEW_WORDS, "en"), await wordsOf(REVIEW_WORDS, language)],
    ["a room", await wordsOf(ROOM_WORDS, "en"), await wordsOf(ROOM_WORDS, language)],
    ["the Worker", LOCALES.en, LOCALES[language]],
  ])("%s has every message, translated and with its values in place", (_, english, messages) => {
    expect(Object.keys(messages).sort()).toEqual(Object.keys(english).sort());
    for (const key of Object.keys(english).filter((each) => !TAKE_A_PIECE.includes(each))) {
      expect(sample(messages[key]), key).not.toContain("undefined");
      expect(valuesIn(messages[key]), key).toEqual(valuesIn(english[key]));
      if (!UNIVERSAL.test(wordsIn(english[key])))
        expect(sample(messages[key]), key).not.toBe(sample(english[key]));
    }
  });

  test("the page switches to it, and calls each game what the Worker does", async () => {
    await switchTo(language);
    for (const { game: id, options } of EVERY_CHOICE) {
      const game = (await GAME_VIEWS[id]()).gameView.present(options);
      expect(game.title).toBe(LOCALES[language][GAMES[id].title(options)]);
      expect(game.tagline).toBeOneOf(Object.values(page));
    }
    expect(formatTime(71 * 3_600_000, true)).not.toBe("2d 23h");
  });
});

test.each([
  [["zz-ZZ", "UK-ua", "en"], "uk"],
  [["", "vi"], "vi"],
  [["ukr", "*"], "en"],
])("%j is answered in %s", (tags, language) => expect(languageAmong(tags)).toBe(language));

test("a number takes the form that its language calls for", () => {
  const forms = { one: "# хід", few: "# ходи", many: "# ходів" };
  const written = [1, 2, 5, 11, 21, 1002].map((count) => pluralsOf("uk")(count, forms));
  expect(written).toEqual(["1 хід", "2 ходи", "5 ходів", "11 ходів", "21 хід", "1\u00a0002 ходи"]);
});
