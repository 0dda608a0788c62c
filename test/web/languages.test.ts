// The type checker sees that a catalogue has every key. This sees that each language has every catalogue.
import { describe, expect, test } from "vitest";
import { FACES } from "../../web/games/registry";
import { switchTo } from "../../web/i18n/language";
import { formatTime } from "../../web/ui/time";
import { PREVIEWS } from "../../worker/core/games/registry";
import { LANGUAGES, languageAmong, pluralsOf } from "../../worker/core/language";
import { EVERY_CHOICE } from "../support/records";

const MODULES = import.meta.glob("../../{web,worker}/**/words/*.ts", { eager: true });
const FOLDERS = Object.keys(MODULES).flatMap((path) => path.match(/.*(?=en\.ts$)/) ?? []);

/** Words that are the same in some other language: names, marks and signs. */
const UNIVERSAL = /^(|Your Move|Clone|Ataxx|X|O|Menu|Chat)$/;

const sample = (message) => (typeof message === "string" ? message : message("21", "22", "23"));
const wordsIn = (message) =>
  sample(message)
    .replace(/[^\p{Letter} ]/gu, "")
    .trim();

describe.each(LANGUAGES.filter((language) => language !== "en"))("%s", (language) => {
  test.each(FOLDERS)("%s is translated, with every value in its place", async (folder) => {
    const [{ en }, { [language]: words }] = [
      MODULES[`${folder}en.ts`],
      MODULES[`${folder}${language}.ts`],
    ];
    // These two take a piece's letter, and are tried through the game's face.
    const keys = Object.keys(en).filter((key) => key !== "kind" && key !== "piece");
    const valuesIn = (message) => new Set(sample(message).match(/2[123]/g));
    for (const key of keys) {
      expect(valuesIn(words[key]), key).toEqual(valuesIn(en[key]));
      if (!UNIVERSAL.test(wordsIn(en[key])))
        expect(sample(words[key]), key).not.toBe(sample(en[key]));
    }
  });

  test("the page finds its words, and calls each game what the server does", async () => {
    await switchTo(language);
    for (const { game: id, options } of EVERY_CHOICE) {
      const { face } = await FACES[id]();
      const game = face.present(options);
      const [lesson] = (await face.guide()).lessons(options);
      expect(game.title).toBe(PREVIEWS[id].title(options, language));
      expect(game.summary).toMatch(/\P{ASCII}{1}\p{Letter}/u);
      expect(lesson.text).toMatch(/\P{ASCII}{1}\p{Letter}/u);
    }
    expect(formatTime(71 * 3_600_000, true)).not.toBe("2d 23h");
  });
});

test.each([
  [["de-DE", "UK-ua", "en"], "uk"],
  [["", "vi"], "vi"],
  [["ukr", "*"], "en"],
])("%j is answered in %s", (tags, language) => expect(languageAmong(tags)).toBe(language));

test("a number takes the form that its language calls for", () => {
  const forms = { one: "# хід", few: "# ходи", many: "# ходів" };
  const written = [1, 2, 5, 11, 21, 1002].map((count) => pluralsOf("uk")(count, forms));
  expect(written).toEqual(["1 хід", "2 ходи", "5 ходів", "11 ходів", "21 хід", "1\u00a0002 ходи"]);
});
