// Practising the mistakes of reviewed games, from home.
import { expect } from "@playwright/test";
import { DAY_MS } from "#core/durations";
import { PHONE, test } from "./visitor";

/** Lan leaves an open three alone. */
const CARO = "game=caro&first=Minh&second=Lan&moves=f6+f7+g6+g5+e6+a1";
/** Lan walks into a mate in one, which many moves avoid. */
const CHESS = "game=chess&o.variant=classic&first=Lan&second=Minh&moves=f2f3+e7e5+g2g4+d8h4";

const enter = (visitor, name) => visitor.button(name).press("Enter");

test("mistakes from two games are practised offline, and only the missed one comes back", async ({
  visitor,
}) => {
  const lan = await visitor({ ...PHONE, serviceWorkers: "allow" });
  const reminder = lan.page.getByRole("link", { name: "Practise your mistakes" });
  const noon = new Date("2030-05-06T12:00").getTime();
  await lan.page.clock.setSystemTime(noon);
  await lan.page.goto("/practice");
  await expect(lan.headline).toHaveText("Nothing to practise yet");
  await lan.page.evaluate(() => localStorage.setItem("name", "Lan"));
  await lan.page.waitForFunction(() => navigator.serviceWorker.controller);
  const browser = await lan.page.context().newCDPSession(lan.page);
  await browser.send("Network.clearBrowserCache");
  lan.relay.cut();

  for (const game of [CARO, CHESS]) {
    await lan.page.goto(`/review#${game}`);
    await expect(lan.button("Retry mistakes")).toBeEnabled();
    await lan.page.getByRole("link", { name: "Back" }).press("Enter");
    await expect(reminder).toContainText(`${game === CARO ? 1 : 2} left today`);
  }
  await reminder.press("Enter");
  await expect(lan.panel).toContainText("g4 was a blunder");
  // Only a move other than the computer's own needs the engine to judge it.
  const saved = await lan.page.evaluate(() => localStorage.practice);
  const asGood = saved.includes('"best":"e2e3"') ? "e4" : "e3";
  await lan.type(asGood);
  await expect(lan.panel).toContainText(`${asGood} is about as good`);
  await enter(lan, "Next");
  await expect(lan.panel).toContainText("a1 was a blunder");
  await lan.type("a2");
  await expect(lan.panel).toContainText("There is something better than a2");

  // A reload gives no second chance.
  await lan.page.reload();
  await expect(lan.headline).toHaveText("Done for today");
  await expect(lan.page.getByText("There will be more tomorrow")).toBeVisible();
  await lan.link("Your games").press("Enter");
  await expect(lan.offlineNote).toBeVisible();
  await expect(reminder).toBeHidden();

  await lan.page.clock.setSystemTime(noon + DAY_MS);
  await lan.page.reload();
  await expect(reminder).toContainText("1 left today");
  await reminder.press("Enter");
  await expect(lan.panel).toContainText("a1 was a blunder");
  await lan.type("d6");
  await enter(lan, "Next");
  await expect(lan.panel).toContainText("There will be more in 3 days");
});
