import { expect } from "@playwright/test";
import axe from "axe-core";
import { LANGUAGES } from "#core/language";
import { lesson as caroLesson } from "../../web/games/caro/lesson";
import { lesson as chessLesson } from "../../web/games/chess/lesson";
import { lessonPath } from "../../web/ui/paths";
import { messagesIn } from "../support/messages";
import { clippedWords, overlaps, spills } from "./fit";
import { MARKED, PHONE, test } from "./visitor";

const en = await messagesIn("en");

const SMALL_PHONE = { viewport: { width: 320, height: 568 } };

const progressOf = ({ page }) => page.locator(".practice-progress");

/** By keyboard, which a button that has just appeared does not make wait. */
const enter = (visitor, name) => visitor.button(name).press("Enter");

async function expectFit({ page }) {
  for (const faults of [spills, clippedWords, overlaps])
    expect.soft(await page.evaluate(faults), faults.name).toEqual([]);
  const excess = await page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
  expect.soft(excess).toBe(0);
}

async function expectNoViolations({ page }) {
  await page.evaluate(axe.source);
  for (const [colorScheme, runOnly] of [["light"], ["dark", ["color-contrast"]]]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(
      (runOnly) => axe.run({ runOnly, resultTypes: ["violations"], preload: false }),
      runOnly,
    );
    expect(violations.map(({ id }) => id)).toEqual([]);
  }
}

test("a wrong move is taken back, the answer can be shown, and a double tap skips nothing", async ({
  visitor,
}) => {
  const lan = await visitor(PHONE);
  await lan.page.goto(lessonPath("clone"));
  await lan.tap("a10", "c8");
  await expect(lan.panel).toContainText(`Not quite. ${en["lesson.clone.copy.hint"]}`);
  await lan.expectCells(MARKED, "a1 a10 j1 j10");
  await expect(lan.page.locator(".arrow")).toHaveCount(0);
  await lan.button("Show me").tap();
  await expect(lan.page.locator(".arrow g")).toHaveAttribute("data-move", "b9");
  await lan.tap("j1", "i2");
  await expect(lan.panel).toContainText("Yes!");

  // Where Skip is about to be.
  const { width } = await lan.button("Next").boundingBox();
  await lan.button("Next").dblclick({ position: { x: width - 20, y: 20 }, delay: 30 });
  await expect(progressOf(lan)).toHaveText("2 of 7");
  await expect(lan.headline).toHaveText("Now jump");
  await expectNoViolations(lan);
});

test("a lesson is finished by keyboard, and leads back to its match", async ({ visitor }) => {
  const lan = await visitor();
  const path = await lan.create({ game: "caro" });
  await lan.page.goto(lessonPath("caro", path));
  await expect(lan.link("Back to the match")).toHaveAttribute("href", path);
  await lan.cell("h8").focus();
  await lan.press("ArrowUp", "ArrowRight", "Enter");
  await expect(lan.button("Next")).toBeFocused();
  await lan.press("Enter");
  for (const { name, answers } of caroLesson.slice(1)) {
    await expect(lan.headline).toHaveText(en[`lesson.${name}.task`]);
    await expect(lan.headline).toBeFocused();
    await lan.type(answers.split(" ").at(-1));
    await enter(lan, "Next");
  }
  await expect(lan.headline).toHaveText("You are ready to play");
  await lan.link("Back to the match").last().press("Enter");
  await expect(lan.headline).toHaveText("Invite your friend");
});

test("an address that names another site leads home, and one that names no game is not found", async ({
  visitor,
}) => {
  const lan = await visitor();
  await lan.page.goto("/learn/chess?from=//example.com");
  await expect(lan.link("Pick a game")).toHaveAttribute("href", "/new");
  await lan.page.goto("/learn/constructor");
  await expect(lan.headline).toHaveText("There is no such page");
});

for (const locale of LANGUAGES) {
  test(`every word of the lessons fits a small phone in ${locale}, and moves nothing`, async ({
    visitor,
  }) => {
    const lan = await visitor({ ...SMALL_PHONE, locale });
    const messages = await messagesIn(locale);
    await lan.page.goto(lessonPath("chess", "/m/any"));
    await expect(lan.headline).toHaveText(messages["lesson.chess.slide.task"]);
    await expectFit(lan);
    const top = async () => (await lan.page.locator(".buttons").boundingBox()).y;
    const usualTop = await top();
    await lan.click("c3", "h8");
    await expect(lan.button(messages["practice.next"])).toBeVisible();
    expect(await top()).toBe(usualTop);

    // Playing to each of them would take minutes, so they are put in the page.
    const [right, wrong] = [messages["practice.right"], messages["practice.wrong"]];
    const steps = Object.keys(messages).flatMap((key) => key.match(/^lesson\..*(?=\.task)/) ?? []);
    const said = steps.flatMap((step) => [
      [messages[`${step}.task`], "", messages[`${step}.text`]],
      [messages[`${step}.task`], wrong, messages[`${step}.hint`]],
      [messages[`${step}.task`], right, messages[`${step}.done`]],
    ]);
    const task = messages["retry.task"];
    said.push(
      [task, wrong, messages["retry.same"]("Dxh10+")],
      [task, right, messages["retry.asGood"]("Dxh10+", "Dxh10+")],
      [task, "", messages["retry.unjudged"]],
      [messages["retry.finished"], "", messages["retry.solved"](10, 10)],
    );
    const tooLong = await lan.page.locator(".status").evaluate((status, said) => {
      const copy = status.cloneNode(true);
      const [heading, remark] = copy.children;
      const lead = document.createElement("strong");
      status.after(copy);
      const found = said.filter((texts) => {
        [heading.firstChild.data, lead.textContent] = texts;
        remark.replaceChildren(lead, ` ${texts[2]}`);
        return copy.offsetHeight > status.offsetHeight;
      });
      copy.remove();
      return found;
    }, said);
    expect(tooLong).toEqual([]);

    await enter(lan, messages["practice.next"]);
    for (const _ of chessLesson.slice(1)) await enter(lan, messages["practice.skip"]);
    await expect(lan.headline).toHaveText(messages["practice.ready"]);
    expect(await top()).toBe(usualTop);
    await expectFit(lan);
  });
}

test.describe("a review's mistakes", () => {
  /** O leaves an open three alone, and then X does not make it an open four. */
  const REVIEW = "/review#game=caro&moves=f6+f7+g6+g5+e6+a1+l12";
  /** White walks into a mate in one, which many moves avoid. */
  const FOOLS_MATE = "/review#game=chess&o.variant=classic&moves=f2f3+e7e5+g2g4+d8h4";

  test("are tried again, and any good move counts", async ({ visitor }) => {
    const lan = await visitor(SMALL_PHONE);
    await lan.page.goto(`${FOOLS_MATE}&side=0`);
    await lan.page.getByRole("slider").fill("2");
    const advice = await lan.panel.getByText(/^Better was/).textContent();
    const asGood = advice.includes("e3") ? "e4" : "e3";
    await lan.page.getByRole("slider").fill("0");
    await lan.button("Retry mistakes").click();
    while (!(await lan.panel.textContent()).includes("g4 was")) await enter(lan, "Skip");
    await expect(lan.page.locator(".arrow")).toHaveAttribute("data-look", "worse");
    await expectNoViolations(lan);

    for (const [move, answer] of [
      ["g4", "g4 is what was played."],
      ["h3", "There is something better than h3."],
    ]) {
      await lan.type(move);
      await expect(lan.panel).toContainText(answer);
      await expect(lan.page.locator(".arrow")).toBeAttached();
    }
    await lan.type(asGood);
    await expect(lan.panel).toContainText(`${asGood} is about as good as the computer’s`);
    await enter(lan, "Next");
    await expect(lan.panel).toContainText("Solved with no help: 1 of");
    await expectFit(lan);

    // The review's own way back comes under the second click.
    await lan
      .button("Back to the review")
      .first()
      .dblclick({ position: { x: 20, y: 20 }, delay: 30 });
    await expect(lan.headline).toHaveText("Classic chess");
    await enter(lan, "Retry mistakes");
    await expect(lan.headline).toHaveText("Find a better move");
    await lan.page.goBack();
    await expect(lan.headline).toHaveText("Classic chess");
  });

  test("are explained, with lines to step through and each player's accuracy", async ({
    visitor,
  }) => {
    const lan = await visitor(SMALL_PHONE);
    await lan.page.goto(FOOLS_MATE);
    await expect(lan.panel).toContainText(/Accuracy: white\s[1-5]?\d%, black\s\d\d+%\./);
    const board = await lan.page.getByRole("grid").boundingBox();
    await lan.press("PageDown", "PageDown");
    await expect(lan.panel).toContainText("g4 allows mate in 1.");
    const before = await lan.pieces();

    await enter(lan, "Show why");
    await expect(lan.headline).toHaveText("2. g4 (1 of 2)");
    await lan.press("Enter");
    await expect(lan.headline).toHaveText("2… Qh4# (2 of 2)");
    await expect(lan.page.getByRole("log")).toContainText("h4");
    await expect(lan.button("Next move")).toBeDisabled();
    expect(await lan.page.getByRole("grid").boundingBox()).toEqual(board);
    await expectFit(lan);
    await enter(lan, "Leave this line");
    await expect.poll(() => lan.pieces()).toEqual(before);

    for (const leave of [
      () => lan.press("Escape"),
      () => lan.button("Leave this line").dblclick(),
      () => lan.page.reload(),
    ]) {
      await lan.button("Show why").dblclick();
      await expect(lan.headline).toHaveText("2. g4 (1 of 2)");
      await leave();
      await expect(lan.headline).toContainText("Turning point");
      await expect(lan.dialog).toBeHidden();
    }

    await lan.press("PageDown");
    await expect(lan.panel).toContainText("g4 was a blunder. It allows mate in 1.");
    await enter(lan, "See the better move");
    await enter(lan, "Think longer");
    const choices = lan.dialog.getByRole("listitem").getByRole("button");
    await expect(choices).toHaveCount(3);
    await expectNoViolations(lan);
    const move = await choices.last().locator("b").first().textContent();
    await choices.last().press("Enter");
    await expect(lan.headline).toContainText(`2. ${move} (1 of`);
    await lan.press("ArrowRight");
    await expect(lan.headline).toContainText("(2 of");
    await lan.press("ArrowLeft", "ArrowLeft");
    await expect(lan.headline).toContainText("Turning point");

    // The moves are known by now, so they appear at once under the finger.
    await lan.button("Think longer").dblclick({ delay: 30 });
    await expect(choices).toHaveCount(3);
    async function isClearOfBoard() {
      const [list, corner] = [await lan.dialog.boundingBox(), await lan.cell("h1").boundingBox()];
      return list.y >= corner.y + corner.height || list.x >= corner.x + corner.width;
    }
    for (const viewport of [PHONE.viewport, { width: 1280, height: 800 }]) {
      await lan.page.setViewportSize(viewport);
      await expect.poll(isClearOfBoard).toBe(true);
    }
  });

  test("are the reader's own, or both sides' for one who played neither", async ({ visitor }) => {
    const lan = await visitor();
    for (const [side, marks] of [
      ["1", ["O"]],
      ["", ["O", "X"]],
    ]) {
      await lan.page.goto(`${REVIEW}&side=${side}`);
      await lan.button("Retry mistakes").click();
      const played = new Set();
      while ((await lan.headline.textContent()) === "Find a better move") {
        played.add((await lan.panel.textContent()).match(/You play (.)/)[1]);
        await enter(lan, "Skip");
      }
      expect([...played].sort()).toEqual(marks);
    }
  });
});
