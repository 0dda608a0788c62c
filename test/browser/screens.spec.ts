import { expect } from "@playwright/test";
import axe from "axe-core";
import { tour } from "./tour";
import { test } from "./visitor";

const SMALL_PHONE = { viewport: { width: 320, height: 568 } };
const DESKTOP = { viewport: { width: 1280, height: 720 } };
/** That desktop at 200%. */
const ZOOMED = { viewport: { width: 640, height: 360 } };

async function violationsOf(page, runOnly?) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  return page.evaluate(async (runOnly) => {
    const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  }, runOnly);
}

/** Words that stick out of their control or off the side of the screen, or are cut in two. */
const spillsOf = (page) =>
  page.evaluate(() => {
    const spills = (element) => {
      const range = document.createRange();
      range.selectNodeContents(element);
      const [box, words] = [element, range].map((each) => each.getBoundingClientRect());
      const [left, right] = [Math.max(box.left, 0), Math.min(box.right, innerWidth)];
      return words.left < left - 1 || words.right > right + 1;
    };
    const isCut = (element) =>
      [...element.childNodes].some((node) =>
        [...(node.data ?? "").matchAll(/\p{Letter}+/gu)].some(({ 0: word, index }) => {
          const range = document.createRange();
          range.setStart(node, index);
          range.setEnd(node, index + word.length);
          // A styled first letter has a box of its own, on the same line.
          const boxes = [...range.getClientRects()];
          return boxes.some(({ top }) => top > boxes[0].top + boxes[0].height / 2);
        }),
      );
    const isWide = ({ scrollWidth, clientWidth }) => scrollWidth > clientWidth;
    // What is folded away is still laid out, in no room at all.
    const shown = (selector) =>
      [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
    const frames = shown("html, dialog, .panel, .choices > div");
    const parts = shown(".button, .choices label, .choices b, h1, h2, legend, summary");
    return [...frames.filter(isWide), ...parts.filter((part) => spills(part) || isCut(part))].map(
      ({ textContent }) => textContent.slice(0, 40),
    );
  });

for (const [language, size, screen] of [
  ["en", "a desktop", DESKTOP],
  ["uk", "a small phone", SMALL_PHONE],
]) {
  test(`every screen of ${size}, in ${language}, fits and passes axe in both themes`, async ({
    visitor,
  }) => {
    test.slow();
    await tour(visitor, language, screen, async (name, { page }) => {
      expect.soft(await spillsOf(page), name).toEqual([]);
      expect.soft(await violationsOf(page), name).toEqual([]);
      // A theme changes only colours.
      await page.emulateMedia({ colorScheme: "dark" });
      expect
        .soft(await violationsOf(page, ["color-contrast", "link-in-text-block"]), `${name}, dark`)
        .toEqual([]);
      await page.emulateMedia({ colorScheme: "light" });
    });
  });
}

test("every screen of a desktop at 200%, in ru, fits, and names its buttons as they read", async ({
  visitor,
}) => {
  await tour(visitor, "ru", ZOOMED, async (name, { page }) => {
    expect.soft(await spillsOf(page), name).toEqual([]);
    expect.soft(await violationsOf(page, ["label-content-name-mismatch"]), name).toEqual([]);
  });
});

test("forced colours keep the pieces' own, and still show what is chosen", async ({ visitor }) => {
  const { page } = await visitor();
  await page.goto("/");
  const card = page.locator('[data-game="clone"]');
  await card.getByText("Options").click();
  const board = () => card.locator(".board-field").screenshot();
  const usual = await board();
  await page.emulateMedia({ forcedColors: "active" });
  expect((await board()).equals(usual)).toBe(true);
  await expect(card.locator("label:has(:checked)").first()).toHaveCSS("border-top-width", "2px");
  await expect(card.locator("label:not(:has(:checked))").first()).toHaveCSS(
    "border-top-width",
    "0px",
  );
});
