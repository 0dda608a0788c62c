// Whatever awaits an answer is in sight on every screen of a match, and only what was shown is read.
import { expect } from "@playwright/test";
import { PHONE, test } from "./visitor";

const CARO = { game: "caro", moves: ["f6", "g7"] };
const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };

const SCREENS = {
  chat: (reader) => reader.page.getByRole("button", { name: /^Chat/ }).click(),
  "tried moves": (reader) => reader.button("Try moves").click(),
  "an earlier position": (reader) => reader.press("Home"),
  "the moves": (reader) => reader.button("Moves").click(),
  "the menu": (reader) => reader.menu(),
  help: (reader) => reader.menu("Help"),
  "a question": (reader) => reader.menu("Resign"),
};

const readUpTo = ({ page, matchPath }) =>
  page.evaluate((key) => Number(localStorage[key] ?? 0), matchPath.replace("/m/", "read."));

/** Wholly on the screen, with nothing over it. */
async function expectInSight(control) {
  await expect(control).toBeInViewport({ ratio: 0.99 });
  await control.click({ trial: true });
}

for (const [name, open] of Object.entries(SCREENS)) {
  test(`on a small phone, ${name} leaves an offer, a message and an unsent move in sight`, async ({
    table,
  }) => {
    const { lan, minh } = await table(CARO, SMALL_PHONE);
    const path = lan.matchPath;
    await open(lan);
    await minh.act(path, { type: "offer", kind: "draw", turn: 2 });
    await minh.act(path, { type: "chat", text: "Oops" });
    await expectInSight(lan.page.locator(name === "chat" ? ".chat-message" : ".note"));
    await expect.poll(async () => (await readUpTo(lan)) > 0).toBe(name === "chat");
    await expectInSight(lan.button("Accept"));
    await lan.button("Decline").click();
    await expect(minh.panel.locator("[data-error=declined]")).toBeVisible();

    await lan.page.reload();
    await lan.expectConnected();
    if (name === "tried moves") await lan.button("Real game").click();
    await lan.tap("a1");
    // Looking back puts the preview away.
    if (name === "an earlier position") {
      lan.relay.cut();
      await lan.tap("a1");
      await open(lan);
    } else {
      await open(lan);
      await expectInSight(lan.button("Confirm"));
      lan.relay.cut();
      await lan.button("Confirm").click();
    }
    await expectInSight(lan.page.getByText("Your move is not sent yet"));
  });
}

test("an offer of another game is answered from the chat", async ({ table }) => {
  const { lan, minh } = await table(CARO, SMALL_PHONE);
  await SCREENS.chat(lan);
  await minh.menu("Resign", "Resign");
  await minh.button("Play again").click();
  await lan.button("Accept").click();
  await expect.poll(async () => (await lan.serverView()).round).toBe(2);
});

test("an open chat is not read under a dialog, nor in a tab that is out of view", async ({
  table,
}) => {
  const { lan, minh } = await table(CARO);
  const say = (text) => minh.act(lan.matchPath, { type: "chat", text });
  const lastAt = async () =>
    Number(await lan.page.locator(".chat-message").last().getAttribute("data-at"));
  await SCREENS.chat(lan);
  await lan.menu("Help");
  await say("One");
  await lan.dialog.getByRole("button", { name: "One" }).click({ trial: true });
  expect(await readUpTo(lan)).toBe(0);
  await lan.dialog.getByRole("button", { name: "One" }).click();
  const first = await lastAt();
  await expect.poll(() => readUpTo(lan)).toBe(first);

  const setHidden = (value) =>
    lan.page.evaluate(
      (value) => Object.defineProperty(document, "hidden", { value, configurable: true }),
      value,
    );
  await setHidden(true);
  await say("Two");
  await expect(lan.page.locator(".chat-message").last()).toContainText("Two");
  await expectInSight(lan.page.locator(".chat-message").last());
  expect(await readUpTo(lan)).toBe(first);
  await setHidden(false);
  await lan.comeBack();
  await expect.poll(() => readUpTo(lan)).toBe(await lastAt());
});
