import { expect } from "@playwright/test";
import { PHONE, test } from "./visitor";

const movesOf = ({ page }) =>
  page.evaluate(
    () => JSON.parse(localStorage[`device.${location.pathname.slice(3)}`]).match.round.moves,
  );

test("the computer is played to the end, and the round is reviewed", async ({ visitor }) => {
  const lan = await visitor();
  await lan.challenge("caro", "4");
  // Scattered along the edge, these marks threaten nothing.
  const cells = "a1 l12 a12 l1 a4 l4 a7 l7 d1 d12 g1 g12 j1 j12 a10 l10".split(" ");
  while ((await lan.headline.textContent()) === "Your move") {
    const played = (await movesOf(lan)).length;
    await lan.click(cells.shift());
    await expect.poll(async () => (await movesOf(lan)).length).toBe(played + 2);
  }
  await expect(lan.headline).toHaveText("Computer won this time");
  const end = await lan.pieces();

  await lan.page.getByRole("link", { name: "Review" }).click();
  await lan.button("Turning point").click();
  await expect(lan.headline).toHaveText(/Turning point \d of/);
  await expect(lan.page.getByRole("progressbar")).toBeHidden();
  await expect(lan.panel).toContainText(/Better was [a-l]\d+\./);
  await expect(lan.page.locator(".arrow")).toHaveCount(2);
  await lan.press("End");
  await expect(lan.headline).toHaveText("Computer won");
  expect(await lan.pieces()).toEqual(end);
  await lan.page.getByRole("link", { name: "Back" }).click();
  await expect(lan.button("Play again")).toBeVisible();
});

test("a hint can be played, and a takeback returns to your own move", async ({ visitor }) => {
  const lan = await visitor(PHONE);
  await lan.challenge("chess", "1", "black, second");
  await expect(lan.headline).toHaveText("Your move");
  const [opening] = await movesOf(lan);
  await lan.button("Hint").click();
  const hint = lan.panel.getByText(/^Try .*\.$/);
  await lan.type((await hint.textContent()).slice(4, -1));
  await expect.poll(() => movesOf(lan)).toHaveLength(3);
  await expect(hint).toBeHidden();
  await lan.press("Escape", "b");
  await expect.poll(() => movesOf(lan)).toEqual([opening]);
  await expect(lan.headline).toHaveText("Your move");

  await lan.menu("Change level");
  await lan.page.getByRole("radio", { name: "3" }).check();
  await lan.page.reload();
  await expect(lan.seat(1)).toContainText("(3)");
});

for (const hasWebAssembly of [true, false]) {
  test(`it plays Clone ${hasWebAssembly ? "with" : "without"} WebAssembly`, async ({ visitor }) => {
    const lan = await visitor();
    const prelude = hasWebAssembly
      ? `WebAssembly.Instance = class extends WebAssembly.Instance {
           constructor(...parts) { super(...parts); self.usesWebAssembly = true; }
         };`
      : "delete self.WebAssembly;";
    await lan.page.context().route("**/engine-worker-*", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: prelude + (await response.text()) });
    });
    await lan.challenge("clone", "4");
    await lan.type("b10");
    await expect.poll(() => movesOf(lan)).toHaveLength(2);
    const [worker] = lan.page.workers();
    expect(await worker.evaluate(() => [typeof WebAssembly, self.usesWebAssembly])).toEqual(
      hasWebAssembly ? ["object", true] : ["undefined", undefined],
    );
  });
}

test("the site's licences include those of the libraries that only a worker has", async ({
  visitor,
}) => {
  const { page } = await visitor();
  const licences = await (await page.request.get("/licenses.txt")).text();
  expect(licences).toMatch(/^## watr - .*\s+MIT License/m);
  expect(licences.match(/^## comlink /gm)).toHaveLength(1);
});

test("an online round offers no help from the computer until it is over", async ({ table }) => {
  const { lan, minh } = await table({ game: "clone", moves: ["b9", "i9"] });
  const help = (reader) => reader.page.getByText(/^(Hint|Review|Review the game)$/);
  await lan.press("h", "m");
  await expect(lan.dialog).toContainText("Save or copy");
  await expect(help(lan)).toHaveCount(0);
  expect(lan.page.workers()).toEqual([]);
  await minh.menu("Resign", "Resign");
  await expect(help(lan)).toHaveText(["Review", "Review the game"]);
});

test.describe("from a position in a review", () => {
  const FOOLS_MATE = "/review#game=chess&o.variant=classic&moves=f2f3+e7e5+g2g4+d8h4";

  async function tryAnotherMove(visitor) {
    const lan = await visitor();
    await lan.page.goto(FOOLS_MATE);
    await lan.button("Turning point").waitFor();
    await lan.press("PageDown", "PageDown");
    await lan.click("e2", "e4");
    await expect(lan.headline).toHaveText("Trying e4");
    await expect(lan.panel).toContainText("The computer would play");
    await lan.button("Play on").click();
    return lan;
  }

  test("play goes on against the computer", async ({ visitor }) => {
    const lan = await tryAnotherMove(visitor);
    await lan.page.getByRole("radio", { name: "white" }).check();
    await lan.button("Against the computer").click();
    await expect(lan.headline).toHaveText("Your move");
    expect(await movesOf(lan)).toEqual(["f2f3", "e7e5", "e2e4", expect.any(String)]);
  });

  test("a friend is invited to a new match", async ({ visitor }) => {
    const lan = await tryAnotherMove(visitor);
    await lan.button("Send to a friend").click();
    await expect(lan.panel).toContainText("Send them this link. You are black.");
    await lan.expectMoves("f2f3 e7e5 e2e4");
  });

  test("an abandoned round is not called a draw", async ({ visitor }) => {
    const lan = await visitor();
    await lan.page.goto("/review#game=caro&moves=f6&winner=draw&reason=abandoned");
    await lan.button("Next").click();
    await expect(lan.headline).toHaveText("Game aborted");
  });

  test("a damaged link shows no part of the game", async ({ visitor }) => {
    const lan = await visitor();
    await lan.page.goto(FOOLS_MATE.slice(0, -1));
    await expect(lan.headline).toHaveText("This review cannot be opened");
  });
});
