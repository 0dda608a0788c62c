import { expect } from "@playwright/test";
import { PHONE, test } from "./visitor";

const MESSENGER =
  "Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36 Chrome/140.0 Mobile Safari/537.36 Zalo android/1";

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
  await real.button("Is this your match?").tap();
  await expect(real.dialog).toContainText("inside a chat app");

  await inApp.link("In a chat app? Save your private link").tap();
  await expect(inApp.page.getByText("Not an invitation.")).toBeInViewport();
  await inApp.button("QR code").tap();
  await expect(inApp.page.getByRole("img", { name: "QR code" })).toBeVisible();
  const link = await inApp.privateLink();
  await inApp.link("Back to the game").tap();
  await expect(inApp.headline).toHaveText("Your move");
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

test("a browser with matches of its own brings them along, and both devices are one person", async ({
  visitor,
}) => {
  const [phone, laptop, minh] = [await visitor(), await visitor(), await visitor()];
  await minh.act(await phone.create({ game: "caro" }), { type: "join", name: "Minh" });
  await laptop.create({ game: "clone" });
  await phone.page.goto("/you");
  const link = await phone.privateLink();
  await laptop.page.goto(link);
  await expect(laptop.headline).toHaveText("Bring these matches along?");
  await laptop.link("Cancel").click();
  await expect(laptop.listed).toHaveCount(1);

  await laptop.page.getByRole("link", { name: "Bring your matches" }).click();
  const field = laptop.page.getByLabel("Your private link");
  await field.fill("not a link");
  await field.press("Enter");
  await expect(laptop.page.getByRole("alert")).toHaveText("That is not a whole private link.");
  await field.fill(link);
  await field.press("Enter");
  await laptop.button("Bring them along").dblclick();
  await expect(laptop.listed).toHaveCount(2);
  await laptop.link("You").click();
  expect(await laptop.privateLink()).toBe(link);
  await phone.page.goto(link);
  await phone.link("Your matches").click();
  await expect(phone.listed).toHaveCount(2);
});

test("a browser that holds two players is offered one link, and its old link still opens", async ({
  visitor,
}) => {
  const [phone, laptop, tablet] = [await visitor(), await visitor(), await visitor()];
  for (const one of [phone, laptop]) await one.create({ game: "caro" });
  await laptop.redeemKeyOf(phone);
  await laptop.page.goto("/you");
  const combined = await laptop.privateLink();
  await laptop.page.goto("/");
  await expect(laptop.listed).toHaveCount(2);
  await laptop.button("Bring them together").click();
  await expect(laptop.page.getByText("Your matches are together.")).toBeVisible();
  expect(combined).toContain(`${await laptop.privateLink()}-`);
  await expect(laptop.button("Bring them together")).toBeHidden();
  await tablet.page.goto(combined);
  await tablet.button("It is mine").click();
  await phone.page.goto("/");
  for (const one of [phone, tablet]) await expect(one.listed).toHaveCount(2);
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
  await minh.button("Is this your match?").click();
  await minh.button("Minh (O)").click();
  await expect(minh.headline).toHaveText("Invite your friend");
  await expect(minh.cell("f6")).toHaveAccessibleName("f6, O, last move");

  await lan.menu("More", "Friend cannot get back in", "Make the new match");
  await expect(lan.headline).toHaveText("Invite your friend");
  await minh.page.goto(path);
  await minh.page.getByRole("link", { name: "Go to it" }).click();
  await minh.button("Join").click();
  await expect(lan.headline).toHaveText("Your move");
  await expect(lan.seat(1)).toContainText("MinhSeries: 1");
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
  await lan.menu("More", "Friend cannot get back in", "Make the new match");
  await expect(lost.panel).toContainText("This match goes on as a new one.");
  await expect(lost.panel).not.toContainText("ask the host");
  await minh.page.goto("/");
  await minh.finishedFold.click();
  await expect(minh.listed).toContainText(/Went on as a new match$/);
});
