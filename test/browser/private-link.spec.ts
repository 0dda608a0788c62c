import { expect } from "@playwright/test";
import { PHONE, test } from "./visitor";

const MESSENGER =
  "Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36 Chrome/140.0 Mobile Safari/537.36 Zalo android/1";

/** Each visitor reaches the server at an address of their own, so only the path is taken. */
async function shownLink({ page }) {
  const field = page.getByRole("textbox", { name: "Your private link" });
  await expect(field).toHaveValue(/private-do-not-share#[a-z2-9]{64}/);
  const { pathname, hash } = new URL(await field.inputValue());
  return pathname + hash;
}

test("a seat taken inside a chat app is carried to a clean browser", async ({ visitor }) => {
  const [lan, inApp, real] = [
    await visitor(),
    await visitor({ ...PHONE, userAgent: MESSENGER }),
    await visitor(PHONE),
  ];
  const path = await lan.create({ game: "caro", first: "guest" });
  await inApp.join(path);

  await real.page.goto(path);
  await expect(real.panel).toContainText("You are only watching.");
  await real.button("Is one seat yours?").tap();
  await expect(real.dialog).toContainText("inside a chat app");

  await inApp.button("In a chat app? Keep your seat").tap();
  await expect(inApp.dialog).toContainText("Not an invitation.");
  await inApp.button("QR code").tap();
  await expect(inApp.dialog.getByRole("img", { name: "QR code" })).toBeVisible();
  const link = await shownLink(inApp);
  const asked = [];
  real.page.on("request", (request) => asked.push(request.url()));
  await real.page.goto(link);
  await expect(real.headline).toHaveText("Bring your matches here?");
  await expect(real.page).toHaveURL("/private-do-not-share");
  expect(await real.page.context().cookies()).toEqual([]);

  await real.button("It is mine").tap();
  await real.page.getByRole("link", { name: /Lan.*Your move/ }).tap();
  await real.tap("f6", "f6");
  await real.expectMoves("f6");
  expect(asked.filter((url) => url.split("#")[0].includes(link.slice(-32)))).toEqual([]);
});

test("a browser with matches of its own offers a link back; a replaced link says so", async ({
  visitor,
}) => {
  const [phone, laptop, minh] = [await visitor(), await visitor(), await visitor()];
  await minh.act(await phone.create({ game: "caro" }), { type: "join", name: "Minh" });
  await laptop.create({ game: "clone" });
  await phone.page.goto("/");
  await phone.button("Keep my seats").click();
  const old = await shownLink(phone);
  await phone.button("Replace it").click();
  await phone.button("Replace it").click();
  await expect(phone.dialog).toContainText("This is a new link.");
  await expect(phone.button("Keep my seats")).toBeHidden();

  await laptop.page.goto(old);
  await laptop.button("It is mine").click();
  await expect(laptop.page.getByRole("alert")).toContainText("This link has been replaced");
  await laptop.page.goto(await shownLink(phone));
  await expect(laptop.page.getByRole("alert")).toBeHidden();
  await laptop.button("It is mine").click();
  await expect(laptop.headline).toHaveText("Your matches are here");

  await phone.press("Escape");
  await phone.page.getByRole("link", { name: "Bring your matches" }).click();
  const field = phone.page.getByLabel("Your private link");
  await field.fill("not a link");
  await field.press("Enter");
  await expect(phone.page.getByRole("alert")).toHaveText("That is not a whole private link.");
  await field.fill(await shownLink(laptop));
  await field.press("Enter");
  await phone.button("It is mine").click();
  await expect(phone.listed).toHaveCount(2);
});

test("a reload while a link is being redeemed completes it", async ({ visitor }) => {
  const [phone, laptop] = [await visitor(), await visitor()];
  await phone.create({ game: "caro" });
  const { key } = await (await phone.page.request.post("/api/me/key")).json();
  await laptop.page.route("/api/me/redeem", () => laptop.page.reload(), { times: 1 });
  await laptop.page.goto(`/private-do-not-share#${key}`);
  await laptop.button("It is mine").click();
  await expect(laptop.listed).toHaveCount(1);
});

test("the host's own invitation, opened on another device, says how to bring the seat", async ({
  visitor,
}) => {
  const [lan, laptop] = [await visitor(), await visitor()];
  await laptop.page.goto(await lan.create({ game: "caro" }));
  await laptop.button("Already playing on another device?").click();
  await expect(laptop.dialog).toContainText("If this is your own invitation, do not join it.");
  await laptop.page.getByRole("link", { name: "Paste my private link" }).click();
  await expect(laptop.headline).toHaveText("Open your private link");
});

test("with everything lost, the round goes on as a new match, from either side", async ({
  table,
}) => {
  const { lan, minh } = await table({ game: "caro" });
  const path = lan.matchPath;
  await lan.menu("Resign", "Resign");
  await lan.button("Play again").click();
  await minh.button("Accept").click();
  await expect(minh.headline).toHaveText("Your move");
  await minh.click("f6");
  await minh.expectMoves("f6");
  await minh.page.context().clearCookies();
  await minh.page.reload();
  await minh.button("Is one seat yours?").click();
  await minh.button("Minh (O)").click();
  await expect(minh.headline).toHaveText("Invite your friend");
  await expect(minh.cell("f6")).toHaveAccessibleName("f6, O, last move");

  await lan.menu("Friend lost their seat", "Make the new match");
  await expect(lan.headline).toHaveText("Invite your friend");
  await minh.page.goto(path);
  await minh.page.getByRole("link", { name: "Go to it" }).click();
  await minh.button("Join").click();
  await expect(lan.headline).toHaveText("Your move");
  await expect(lan.seat(1)).toContainText("Minh1 pt");
  await expect(lan.cell("f6")).toHaveAccessibleName("f6, O, last move");
});

test("whoever opens a continued match is sent on, and not to the host", async ({
  table,
  visitor,
}) => {
  const { lan, minh } = await table({ game: "caro", clock: { days: 3 } });
  const lost = await visitor();
  await lost.page.goto(minh.matchPath);
  await expect(lost.panel).toContainText("ask the host");
  await lan.menu("Friend lost their seat", "Make the new match");
  await expect(lost.panel).toContainText("This match goes on as a new one.");
  await expect(lost.panel).not.toContainText("ask the host");
  await minh.page.goto("/");
  await expect(minh.listed).toContainText(/Went on as a new match$/);
});
