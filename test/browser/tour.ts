// A walk through every screen, in any language.
import { expect } from "@playwright/test";
import { anotherGamePath } from "../../web/ui/paths";
import { wholeGame } from "../support/games";
import { messagesIn } from "../support/messages";
import { OWNER_KEY } from "../support/owner-key";
import { Authenticator, LOCALHOST } from "./authenticator";

const FILE_OF_GAMES = `${'[White "Lan"]\n[Black "Minh"]\n1. e4 e5 1-0\n\n'.repeat(8)}[White "Olena"]\n1. e7 *`;

const TELEGRAM_ON_IPHONE =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Mobile/15E148 Telegram";

/** Calls `look(name, visitor)` at each screen. */
export async function tour(visitor, language, options, look) {
  const messages = await messagesIn(language);
  const lan = await visitor({ ...options, locale: language });
  const minh = await visitor({ ...options, locale: language });
  // A headless browser denies notifications, so this makes it look like one that has yet to ask.
  await lan.page.addInitScript(() => {
    Object.defineProperty(Notification, "permission", { value: "default" });
  });

  const see = async (name, reader, sign) => {
    await expect(sign.first()).toBeVisible();
    // A notice can be drawn before the page that it stands on has downloaded.
    await expect(reader.page.locator("main")).toBeAttached();
    await expect(reader.page.locator("[aria-busy=true]")).toHaveCount(0);
    // Some things appear only after a pause.
    await reader.page.evaluate(() => {
      for (const animation of document.getAnimations()) animation.finish();
    });
    await look(name, reader);
  };
  const text = ({ page }, wanted) => page.getByText(wanted).filter({ visible: true });
  const within = ({ dialog }, name) => dialog.getByRole("button", { name, exact: true });
  async function seeDialog(name, reader, sign = reader.dialog) {
    await see(name, reader, sign);
    await reader.press("Escape");
    await expect(reader.dialog).toBeHidden();
  }
  async function seeMenuItem(name, reader, label, sign?) {
    await reader.button(messages["tool.menu"]).click();
    if (
      !(await within(reader, messages["tool.help"])
        .waitFor()
        .then(() => within(reader, label).count()))
    )
      await within(reader, messages["menu.more"]).click();
    await within(reader, label).click();
    await seeDialog(name, reader, sign);
  }

  await lan.page.goto("/");
  await see("home", lan, lan.page.getByRole("article").nth(3));
  const card = lan.page.locator('[data-game="clone"]');
  await card.getByText(messages["home.options"]).click();
  await card.getByRole("radio", { name: messages["home.clock.per-game"], exact: true }).check();
  await card.getByRole("radio", { name: messages["odds.two-more"] }).check();
  await card.getByRole("radio", { name: messages["handicap.quarter"], exact: true }).check();
  await see("options", lan, card.getByRole("radio"));
  await card.getByText(messages["home.device"]).click();
  await seeDialog("device-setup", lan);
  await card.getByText(messages["computer.name"]).click();
  await see("computer-setup", lan, lan.dialog);
  await lan.button(messages["app.start"]).click();
  await lan.button(messages["computer.hint"]).click();
  await see("hint", lan, lan.page.locator(".status strong"));
  await seeMenuItem("level", lan, messages["computer.level.change"]);

  await lan.host({
    game: "chess",
    clock: { days: 3 },
    start: "5k4/1P8/10/10/10/10/10/10/7p2/R2D1K4 w",
  });
  await see("invitation", lan, lan.button(messages["invite.qr"]));
  // A desktop has no chat until someone has joined.
  if (await lan.button(messages["tool.chat"]).isVisible()) {
    await lan.button(messages["tool.chat"]).click();
    await seeDialog("open-chat", lan, lan.page.getByPlaceholder(messages["chat.openPlaceholder"]));
  }
  await lan.button(messages["invite.qr"]).click();
  await seeDialog("qr", lan, lan.page.locator(".qr-code path"));
  await minh.page.goto(lan.matchPath);
  await see("join", minh, minh.button(messages["join.button"]));
  await minh.button(messages["join.button"]).click();
  await see("name-needed", minh, text(minh, messages["name.needed"]));
  await minh.page.getByLabel(messages["name.label"]).fill("Minh");
  await minh.button(messages["join.button"]).click();
  await see("waiting", minh, minh.button(messages["tool.menu"]));
  await see("your-move", lan, text(lan, messages["seat.here"]));
  const watcher = await visitor({ ...options, locale: language });
  await watcher.page.goto(lan.matchPath);
  await see("who-are-you", watcher, watcher.button("Minh"));
  await watcher.button(messages["visitor.neither"]).click();
  await see("seat-taken", watcher, text(watcher, messages["visitor.placeTaken"]));
  await lan.press("i");
  await lan.page.keyboard.type("b9b8\n");
  await see("move-field", lan, text(lan, messages["field.illegal"]("b9b8")));
  await lan.press("Escape");
  await lan.click("b9", "b10");
  await see("promotion", lan, text(lan, messages["board.choose"]));
  await lan.page.locator(".chooser fieldset button").first().click();
  await lan.act(lan.matchPath, { type: "chat", text: "Your turn!" });
  await see("note", minh, minh.page.locator(".note"));
  await minh.page.locator(".note").click();
  await see("chat", minh, minh.page.locator(".chat-message"));
  await minh.page.reload();
  await lan.press("b");
  await see("offer", minh, minh.button(messages["offer.accept"]));
  await see("own-offer", lan, lan.button(messages["offer.withdraw"]));
  await minh.button(messages["offer.decline"]).click();
  await lan.button(messages["tool.menu"]).click();
  await seeDialog("menu", lan);
  await lan.button(messages["tool.menu"]).click();
  await within(lan, messages["menu.more"]).click();
  await seeDialog("more", lan, within(lan, messages["note.heading"]));
  await seeMenuItem("help", lan, messages["tool.help"]);
  await seeMenuItem("rename", lan, messages["menu.name"]);
  await seeMenuItem("resign", lan, messages["command.resign"]);
  await seeMenuItem("report", lan, messages.report);
  await minh.act(lan.matchPath, { type: "report" });
  const reportedPath = lan.matchPath;
  lan.relay.cut();
  await see("offline", lan, text(lan, messages["connection.offline"]));
  lan.relay.mend();

  const moves = wholeGame("caro").moves.split(" ");
  await lan.host({ game: "caro", moves: moves.slice(0, -1) });
  await lan.act(lan.matchPath, { type: "move", move: moves.at(-1), turn: moves.length - 1 });
  await minh.act(lan.matchPath, { type: "join", name: "Minh" });
  await see("result", lan, lan.button(messages["command.rematch"]));
  await seeMenuItem("picture", lan, messages["result.picture"], lan.dialog.locator("img[src]"));
  await watcher.page.goto(lan.matchPath);
  await see("watching-result", watcher, watcher.button(messages["visitor.ask"]));
  await lan.button(messages["tool.moves"]).click();
  await see("moves", lan, lan.page.locator(".moves"));
  await lan.page.reload();
  await lan.page.getByRole("link", { name: messages["result.review"] }).click();
  await lan.button(messages["review.tool.point"]).click();
  await expect(lan.page.getByRole("progressbar")).toBeHidden();
  await see("review", lan, lan.page.locator(".status strong"));
  await lan.page.locator(".follow-ups > button").first().click();
  await see("line", lan, lan.button(messages["review.guide.leave"]));
  await lan.button(messages["review.guide.leave"]).click();
  await lan.button(messages["review.tool.playOn"]).click();
  await seeDialog("play-on", lan);
  await lan.button(messages["app.save"]).click();
  await seeDialog(
    "save",
    lan,
    lan.dialog.locator("fieldset:first-of-type button:not([aria-disabled])"),
  );

  await lan.page.goto("/new");
  await lan.page.locator('[data-game="caro"]').getByTitle(messages["home.device"]).click();
  await lan.button(messages["app.start"]).click();
  await see("device", lan, lan.page.locator(".mark-choice"));
  await seeMenuItem("go-online", lan, messages["menu.online"]);
  // With a match that awaits her, and a friend who is away, Lan has all the tips at once.
  const unanswered = await lan.create({ game: "caro", moves: ["a1"] });
  const awaiting = await lan.create({ game: "clone" });
  for (const path of [unanswered, awaiting]) await minh.act(path, { type: "join", name: "Minh" });
  await lan.page.goto(unanswered);
  await see("tips", lan, text(lan, messages["tip.next"]));
  await lan.press("Home");
  await see("looking-back", lan, lan.button(messages["history.return"]));
  const lost = await visitor({ ...options, locale: language });
  await lost.page.goto(unanswered);
  await lost.button("Minh").click();
  await see("claim-code", lost, lost.button(messages["claim.send"]));
  await see("claim-question", lan, lan.button(messages["claim.admit"]));
  await lan.button(messages["claim.admit"]).click();
  await expect(lost.headline).toHaveText(messages["turn.yours"]);
  await minh.page.goto(unanswered);
  await see("admitted", minh, minh.button(messages["admitted.mine"]));
  await minh.button(messages["admitted.remove"]).click();
  await see("admitted-browsers", minh, minh.dialog);
  await within(minh, messages["admitted.remove"]).click();
  await see("evicted", lost, text(lost, messages["error.evicted"]));
  await lan.host({ game: "clone", first: "guest" });
  await see("invitation-tips", lan, text(lan, messages["tip.next"]));
  await lan.page.goto(`/review#game=caro&moves=f6+f7+g6+g5+e6+a1&side=1&from=${unanswered}`);
  await expect(lan.button(messages["retry.title"])).toBeEnabled();
  await lan.page.goto("/practice");
  await see("practice", lan, lan.button(messages["practice.show"]));
  await lan.page.goto("/");
  await see("list", lan, text(lan, messages["row.invitation"]));
  await lan.link(messages["past.heading"]).click();
  await see("history", lan, lan.page.locator(".history-page .matches li"));

  const slow = await lan.create({ game: "chess", clock: { days: 3 } });
  await minh.act(slow, { type: "join", name: "Minh" });
  await lan.page.goto(slow);
  await lan.button(messages["tool.try"]).click();
  await lan.click("e2", "e5", "e9", "e6", "d2", "d4");
  await see("trying", lan, lan.page.locator(".tried button"));
  await lan.button(messages["try.play"]("e5")).click();
  await see("play-tried", lan, lan.dialog);
  await lan.button(messages["try.play.andAnswer"]).click();
  await lan.button(messages["replies.see"]).click();
  await seeDialog("replies", lan, lan.dialog.getByRole("listitem"));
  await seeMenuItem("private-note", lan, messages["note.heading"]);
  await minh.page.request.post("/api/me/away", { data: { days: 4 } });
  await see("friend-away", lan, text(lan, messages["seat.awayUntil"]("").trim()));

  const options19 = { size: 19, rule: "blocked", opening: "swap2" };
  const opened = await minh.create({
    game: "caro",
    options: options19,
    clock: { secondsPerMove: 300 },
    moves: ["j10", "k11", "h12"],
  });
  await lan.act(opened, { type: "join", name: "Olena" });
  await lan.act(opened, { type: "chat", text: "👋 Hello!" });
  await lan.page.goto(opened);
  await see("swap2", lan, lan.button(messages["caro.choice.two"]));

  await lan.page.goto(anotherGamePath(awaiting.slice("/m/".length)));
  await see("another", lan, text(lan, messages["another.heading"]("Minh")));
  await text(lan, messages["another.invite"]).first().click();
  await see("invited", lan, text(lan, messages["invite.awaited"]("Minh")));
  await minh.page.goto("/");
  await see("invitations", minh, minh.invitations);
  await minh.button(messages.block).click();
  await seeDialog("block", minh);
  await minh.page.goto(lan.matchPath);
  await see("join-or-decline", minh, minh.button(messages["offer.decline"]));
  await watcher.act(lan.matchPath, { type: "join", name: "Olena" });
  await see("unexpected-guest", lan, lan.button(messages["invite.playOn"]));

  // Lan moves with no network, and the round is over before she has one again.
  const overtaken = await lan.create({ game: "caro" });
  await minh.act(overtaken, { type: "join", name: "Minh" });
  await lan.page.goto("/");
  await lan.page.locator(`a[href="${overtaken}"]`).click();
  await lan.expectConnected();
  lan.relay.cut();
  await lan.click("f6");
  await see("unsent", lan, text(lan, messages["turn.unsentMove"]));
  await lan.page.goBack();
  await see("unsent-elsewhere", lan, lan.page.locator("[data-waiting]"));
  await lan.page.locator(`a[href="${awaiting}"]`).click();
  await see("unreachable", lan, text(lan, messages["unreachable.heading"]));
  await minh.act(overtaken, { type: "resign", round: 1 });
  lan.relay.mend();
  await lan.page.goto(awaiting);
  await see("lapsed-in-match", lan, text(lan, messages["unsent.open"]));
  await lan.page.goto("/");
  await see("lapsed-at-home", lan, text(lan, messages["unsent.open"]));
  await text(lan, messages["unsent.open"]).click();
  await see("lapsed", lan, lan.panel.locator(".error"));

  const olena = await visitor({ ...options, locale: language, userAgent: TELEGRAM_ON_IPHONE });
  // Without a cookie, an iPhone would reload its first match's page.
  await olena.identify();
  await olena.page.goto("/");
  await olena.page.locator('[data-game="caro"]').getByText(messages["computer.name"]).click();
  await olena.button(messages["app.start"]).click();
  await olena.click("f6");
  await olena.button(messages["tool.menu"]).click();
  await within(olena, messages["save.heading"]).click();
  await olena.button(messages["save.picture"]).click();
  await seeDialog("unsaved-picture", olena, olena.dialog.locator("img"));

  await lan.page.goto("/new");
  await lan.button(messages["roomCode.enter"]).click();
  await seeDialog("room-code", lan);
  await lan.page.goto("/new-room");
  await see("new-room", lan, lan.page.getByLabel(messages["room.title"]));
  const room = await lan.makeRoom("Accounts, on the third floor");
  await lan.page.goto(room);
  await see("empty-room", lan, lan.page.locator(".room-first .qr-code path"));
  await minh.actInRoom(room, { type: "join", name: "Nguyễn Thị Minh Hương" });
  await watcher.actInRoom(room, { type: "join", name: "Olena" });
  await lan.button(messages["room.newTournament"]).click();
  await see("new-arena", lan, lan.dialog);
  await lan.dialog.getByRole("radio", { name: messages["room.format.round-robin"] }).check();
  await seeDialog("new-round-robin", lan, lan.dialog.getByRole("checkbox"));
  const { pairings } = (await lan.actInRoom(room, { type: "tournament", game: "caro" })).tournament;
  const matchWithout = (member) => pairings.find(({ members }) => !members.includes(member));
  const [won, begun] = [matchWithout("m2"), matchWithout("m1")];
  const [first, second] = begun.members.map((member) => (member === "m2" ? minh : watcher));
  await watcher.act(`/m/${won.id}`, { type: "resign", round: 1 });
  await first.act(`/m/${begun.id}`, { type: "move", move: "f6", turn: 0 });
  await second.act(`/m/${begun.id}`, { type: "move", move: "g7", turn: 1 });
  await minh.create({
    game: "chess",
    room: room.slice("/r/".length),
    opponent: "m1",
    clock: { days: 3 },
  });
  await watcher.act(`/m/${begun.id}`, { type: "chat", text: "Too slow!" });
  await minh.act(`/m/${begun.id}`, { type: "report" });
  await watcher.page.goto(`${room}/wall`);
  await watcher.page.locator(".wall-code").waitFor();
  await see("wall", watcher, watcher.page.locator(".wall-game"));
  await watcher.page.goto(room);
  await text(lan, messages["rooms.reports"](1)).click();
  await see("room", lan, lan.button(messages["offer.accept"]));
  await lan.button(messages["room.settings"]).click();
  await seeDialog("room-settings", lan);
  await lan.page.goto(`/m/${won.id}`);
  await see("room-result", lan, lan.panel.getByRole("link", { name: messages["inRoom.back"] }));
  await lan.actInRoom(room, { type: "end-tournament" });
  await olena.page.goto(room);
  await see("room-visitor", olena, text(olena, messages["room.endedEarly"]));
  await olena.button(messages["room.alreadyMember"]).click();
  await see("room-names", olena, olena.dialog);
  await olena.dialog.getByRole("button", { name: "Minh" }).click();
  await see("room-claiming", olena, olena.button(messages["claim.send"]));
  await lan.page.goto("/");
  await see("room-claim-listed", lan, text(lan, messages["rooms.claims"](1)));
  await lan.page.goto(room);
  await see("room-claim", lan, lan.button(messages["claim.admit"]));
  await lan.button(messages["claim.admit"]).click();
  await olena.button(messages["room.settings"]).click();
  await seeDialog("room-admitted-settings", olena);
  await minh.page.goto(room);
  await see("room-admitted", minh, minh.button(messages["admitted.mine"]));
  // Only Lan is left to pair, so no one is taken from the room's page.
  for (const one of [minh, watcher]) await one.actInRoom(room, { type: "pause", paused: true });
  const clock = { seconds: 180, increment: 2 };
  await lan.actInRoom(room, {
    type: "tournament",
    format: "arena",
    minutes: 45,
    game: "caro",
    clock,
  });
  await see("arena", lan, lan.button(messages["room.pause"]));
  await lan.page.goto(`${room}/tournaments/1`);
  await see("past-tournament", lan, lan.page.locator(".room-rows a"));
  await lan.actInRoom(room, { type: "end-tournament" });

  const [pupil, classmate] = [await visitor({ ...options, locale: language }), await visitor()];
  const lesson = await pupil.makeRoom("Year 5");
  await classmate.actInRoom(lesson, { type: "join", name: "Minh" });
  for (const { page } of [pupil, classmate])
    await page.request.get(lesson.replace("/r/", "/api/rooms/"));
  const arena = { format: "arena", minutes: 10, game: "caro", clock: { seconds: 300 } };
  const [paired] = (await pupil.actInRoom(lesson, { type: "tournament", ...arena })).tournament
    .matches;
  await classmate.actInRoom(lesson, { type: "pause", paused: true });
  await pupil.act(`/m/${paired}`, { type: "move", move: "f6", turn: 0 });
  // Half-typed chat keeps the page from going back to the room.
  await pupil.page.addInitScript(
    (key) => localStorage.setItem(key, "Good"),
    `draft.chat.${paired}`,
  );
  await pupil.page.goto(`/m/${paired}`);
  await pupil.expectConnected();
  await classmate.act(`/m/${paired}`, { type: "resign", round: 1 });
  await see("between-games", pupil, pupil.button(messages["pool.pause"]));

  await lan.page.goto("/you");
  await see("you", lan, lan.page.getByRole("table"));
  await lan.devices.getByRole("button").click();
  await seeDialog("signOut", lan);
  await lan.button(messages.erase).click();
  await seeDialog("erase", lan);
  await lan.button(messages["private.show"]).click();
  await see("private-link", lan, lan.button(messages["private.copy"]));
  const privateLink = await lan.page
    .getByRole("textbox", { name: messages["private.heading"] })
    .inputValue();
  await lan.tab(messages["tab.friends"]).click();
  await see("friends", lan, lan.friends);
  await lan.page.getByRole("link", { name: "Minh" }).first().click();
  await see("friend", lan, lan.page.locator(".friend-page .match-rows li"));
  await minh.page.goto(privateLink.replace(lan.relay.origin, ""));
  await see("merge", minh, minh.button(messages["merge.yes"]));
  const phone = await visitor({ ...options, ...LOCALHOST, locale: language });
  await Authenticator.of(phone);
  await phone.redeemKeyOf(lan);
  await phone.page.goto(unanswered);
  await see("passkey-offer", phone, phone.button(messages["passkey.tip"]));
  await phone.button(messages["passkey.tip"]).click();
  await expect(text(phone, messages["passkey.added"])).toBeVisible();
  await phone.page.goto("/you");
  await phone.passkeys.getByRole("button").click();
  await see("remove-passkey", phone, phone.dialog);
  await phone.confirm(messages["passkey.lost"](7));
  await see("passkeys-and-devices", phone, phone.button(messages["passkey.keep"]));
  await phone.button(messages.signOutOthers).click();
  await seeDialog("signOutOthers", phone);
  await phone.page.goto("/");
  await see("pending-removal", phone, phone.link(messages["passkey.see"]));
  await lan.page.request.post("/api/me/sign-out-others");
  await phone.page.goto(unanswered);
  await see("signed-out", phone, phone.signedOutNotice);

  await lan.page.goto("/open");
  await lan.page.getByRole("textbox").fill("1. e4 e5 2. Ke3");
  await lan.button(messages["open.go"]).click();
  await see("open", lan, lan.page.getByRole("alert"));
  await lan.page.getByRole("textbox").fill(FILE_OF_GAMES);
  // A second click so soon, in the same place, could count as half of a double click.
  await lan.button(messages["open.go"]).press("Enter");
  await see("choice", lan, lan.page.getByRole("searchbox"));
  await lan.page.goto("/new");
  await lan.page.getByRole("link", { name: messages["home.signIn"] }).click();
  await see("sign-in", lan, lan.button(messages["signIn.passkey"]));
  await lan.page.goto("/about");
  await see("about", lan, lan.link(messages["about.owner"]));
  await lan.link(messages["about.owner"]).click();
  await see("owner-key", lan, lan.button(messages["owner.key.open"]));
  await lan.page.getByLabel(messages["owner.key.label"]).fill(OWNER_KEY);
  await lan.press("Enter");
  await lan.page.getByLabel(messages["owner.find.label"]).fill(reportedPath);
  await expect(lan.page.locator(`.received-report [href="${reportedPath}"]`)).toBeVisible();
  await see("owner", lan, text(lan, messages["owner.recovery"]));
  await lan.page.goto("/nowhere");
  await see("not-found", lan, text(lan, messages["notFound.heading"]));
}
