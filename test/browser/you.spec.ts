import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { unzipSync } from "fflate";
import { PHONE, test } from "./visitor";

const JOIN = { type: "join", name: "Minh" };
const RESIGN = { type: "resign", round: 1 };
const REMINDER = "your private link is the only way back";

const confirm = (one, name) => one.dialog.getByRole("button", { name, exact: true }).click();

test("a name follows its player to every device, even if it was saved offline", async ({
  visitor,
}) => {
  const [phone, laptop] = [await visitor(PHONE), await visitor()];
  await phone.create({ game: "caro" });
  await laptop.redeemKeyOf(phone);
  await phone.page.goto("/");
  await phone.link("You").tap();
  await phone.privateLink();
  phone.relay.cut();
  await phone.page.getByLabel("Your name").fill("Lan Anh");
  await Promise.all([phone.page.waitForEvent("requestfailed"), phone.button("Save").tap()]);
  phone.relay.mend();
  await phone.comeBack();
  await expect
    .poll(async () => (await (await laptop.page.request.get("/api/me")).json()).name)
    .toBe("Lan Anh");

  await laptop.page.goto("/");
  await expect(laptop.page.getByLabel("Your name")).toHaveValue("Lan Anh");
  await laptop.button("Invite a friend to Clone").click();
  await expect(laptop.seat(0)).toContainText("Lan Anh");
});

test("the reminder comes after a first round or on the third day, and only once", async ({
  visitor,
}) => {
  const [lan, minh] = [await visitor(), await visitor()];
  const path = await lan.create({ game: "caro" });
  await minh.act(path, JOIN);
  async function expectReminders(one, count) {
    await Promise.all([one.page.waitForResponse("/api/me"), one.page.goto("/")]);
    await expect(one.friends).toHaveCount(1);
    await expect(one.page.getByText(REMINDER)).toHaveCount(count);
  }
  await expectReminders(lan, 0);
  await lan.page.clock.setFixedTime(Date.now() + 2 * 86_400_000);
  await expectReminders(lan, 1);
  await lan.button("No thanks").click();
  await lan.act(path, RESIGN);
  await expectReminders(lan, 0);
  await expectReminders(minh, 1);
  await minh.link("Save my link").scrollIntoViewIfNeeded();
  await minh.page.waitForFunction(() => localStorage.knowsPrivateLink);
  await expect(minh.link("Save my link")).toBeVisible();
  await expectReminders(minh, 0);
});

test("signing out here warns until the link is saved, and reaches every tab", async ({
  visitor,
}) => {
  const lan = await visitor({ permissions: ["clipboard-write"] });
  await lan.host({ game: "caro" });
  const tab = await lan.newTab();
  await lan.menu("You and settings");
  await lan.button("Sign out here").click();
  await expect(lan.dialog).toContainText("you can never get your matches back");
  await confirm(lan, "Copy for myself");
  await expect(lan.dialog).toContainText("Saved:");
  const link = await lan.privateLink();
  await confirm(lan, "Cancel");
  await lan.button("Sign out here").click();
  await expect(lan.dialog).toContainText("your private link brings them back");
  await confirm(lan, "Sign out");
  await expect(lan.page.getByText("You are signed out here.")).toBeVisible();
  await expect(lan.listed).toHaveCount(0);
  await expect(tab.button("Join")).toBeVisible();
  await lan.page.goto(link);
  await lan.button("It is mine").click();
  await expect(lan.listed).toHaveCount(1);
});

test("signing out elsewhere outlasts no network and a reload, and the lost phone only watches", async ({
  table,
  visitor,
}) => {
  const { lan: phone } = await table({ game: "caro" });
  const laptop = await visitor();
  await laptop.redeemKeyOf(phone);
  await laptop.page.goto("/you");
  const old = await laptop.privateLink();
  await laptop.button("Sign out everywhere else").click();
  laptop.relay.cut();
  await confirm(laptop, "Sign them out");
  await expect(laptop.headline).toHaveText("It is not finished");
  laptop.relay.mend();
  await laptop.page.route("/api/me/sign-out-others", () => laptop.page.reload(), { times: 1 });
  await laptop.button("Try again").click();
  await expect(laptop.page.getByText("Your old private link no longer works")).toBeVisible();
  await expect(laptop.page.getByText("You have not saved this link yet.")).toBeVisible();

  await expect(phone.panel).toContainText(/has been signed out.*You are only watching/);
  await phone.page.goto("/");
  await expect(phone.page.getByText("You were signed out here")).toBeVisible();
  await expect(phone.listed.or(phone.friends)).toHaveCount(0);
  expect(await phone.page.evaluate(() => Object.keys(localStorage).join())).not.toContain("seen.");
  await phone.page.goto(old);
  await phone.button("It is mine").click();
  await expect(phone.page.getByRole("alert")).toContainText("This link no longer works");
  await phone.page.goto(await laptop.privateLink());
  await phone.button("It is mine").click();
  await expect(phone.listed).toHaveCount(1);
});

test("erasing offers a zip of every match, which opens again, and the opponent keeps the game", async ({
  table,
}) => {
  const { lan, minh } = await table({ game: "caro", name: "Олена", moves: ["f6", "g7"] });
  for (const _ of ["twice", "alike"]) await lan.create({ game: "chess", moves: ["e2e5"] });
  await lan.create({ game: "clone" });
  await lan.share("clone");
  await lan.menu("You and settings");
  await lan.button("Erase me").click();
  await expect(lan.dialog).toContainText(/You resign 1 round.*What your opponents keep/);
  await lan.page.route("**/record?*", (route) => route.abort(), { times: 1 });
  await confirm(lan, "Download all my games");
  await expect(lan.dialog.getByRole("alert")).toContainText("cannot be reached");
  const [download] = await Promise.all([
    lan.page.waitForEvent("download"),
    confirm(lan, "Download all my games"),
  ]);
  await expect(lan.dialog).toContainText("the zip has 5 matches");
  const names = Object.keys(unzipSync(readFileSync(await download.path())));
  expect(names).toHaveLength(5);
  expect(names).toContainEqual(expect.stringMatching(/^caro-олена-minh-.*\.sgf$/));

  await confirm(lan, "Erase me");
  await expect(lan.page.getByText("You have been erased.")).toBeVisible();
  await expect(lan.listed).toHaveCount(0);
  expect(await lan.page.context().cookies()).toEqual([]);
  expect(await lan.page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(
    /Lan|Minh|device/,
  );
  await expect(minh.panel).toContainText("Former player resigned.");
  await expect(minh.cell("g7")).toHaveAccessibleName("g7, O, last move");
  await expect(minh.button("Play again")).toBeHidden();

  await lan.link("Import").click();
  await lan.page.locator("input[type=file]").setInputFiles(await download.path());
  await expect(lan.page.getByRole("status")).toHaveText("This file has 5 games.");
  await lan.page.getByRole("link", { name: "Олена – Minh" }).click();
  await expect(lan.page).toHaveTitle(/Review: Caro/);
});
