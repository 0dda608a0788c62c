// A walk through every screen, in any language.
import { expect } from "@playwright/test";
import { wholeGame } from "../support/games";

const FOLDERS = [
  "ui",
  "pages/home",
  "table/extras",
  "away",
  "computer",
  "review",
  "files",
  "spoken",
];

const FILE_OF_GAMES = `${'[White "Lan"]\n[Black "Minh"]\n1. e4 e5 1-0\n\n'.repeat(8)}[White "Olena"]\n1. e7 *`;

/** Calls `look(name, visitor)` at each screen. */
export async function tour(visitor, language, options, look) {
  const catalogues = await Promise.all(
    FOLDERS.map(
      async (folder) => (await import(`../../web/${folder}/words/${language}.ts`))[language],
    ),
  );
  const [ui, home, sheets, away, computer, review, files, spoken] = catalogues;
  const lan = await visitor({ ...options, locale: language });
  const minh = await visitor({ ...options, locale: language });

  const see = async (name, reader, sign) => {
    await expect(sign.first()).toBeVisible();
    await expect(reader.page.locator("[aria-busy=true]")).toHaveCount(0);
    // Some things appear only after a pause.
    await reader.page.evaluate(() => {
      for (const animation of document.getAnimations()) animation.finish();
    });
    await look(name, reader);
  };
  const text = ({ page }, words) => page.getByText(words).filter({ visible: true });
  const within = ({ dialog }, name) => dialog.getByRole("button", { name, exact: true });
  async function seeDialog(name, reader, sign = reader.dialog) {
    await see(name, reader, sign);
    await reader.press("Escape");
    await expect(reader.dialog).toBeHidden();
  }
  async function seeMenuItem(name, reader, label, sign?) {
    await reader.button(ui["tool.menu"]).click();
    await within(reader, label).click();
    await seeDialog(name, reader, sign);
  }

  await lan.page.goto("/");
  await see("home", lan, lan.page.getByRole("article").nth(2));
  const card = lan.page.locator('[data-game="clone"]');
  await card.getByText(home.options).click();
  await card.getByRole("radio", { name: home["clock.live"], exact: true }).check();
  await see("options", lan, card.getByRole("radio"));
  await card.getByText(home.device).click();
  await seeDialog("device-setup", lan);
  await card.getByText(computer.name).click();
  await see("computer-setup", lan, lan.dialog);
  await lan.button(computer.start).click();
  await lan.button(computer.hint).click();
  await see("hint", lan, lan.page.locator(".status strong"));
  await seeMenuItem("level", lan, computer["level.change"]);

  await lan.host({
    game: "chess",
    clock: { days: 3 },
    start: "5k4/1P8/10/10/10/10/10/10/7p2/R2D1K4 w",
  });
  await see("invitation", lan, lan.button(ui["invite.qr"]));
  await lan.button(ui["invite.qr"]).click();
  await seeDialog("qr", lan, lan.page.locator(".qr-code path"));
  await minh.page.goto(lan.matchPath);
  await see("join", minh, minh.button(ui["join.button"]));
  await minh.button(ui["join.recover"]).click();
  await seeDialog("recover", minh);
  await minh.page.getByLabel(ui["name.label"]).fill("Minh");
  await minh.button(ui["join.button"]).click();
  await see("waiting", minh, minh.button(ui["tool.menu"]));
  await see("your-move", lan, text(lan, ui["seat.here"]));
  await lan.press("i");
  await lan.page.keyboard.type("b9b8\n");
  await see("move-field", lan, text(lan, spoken["field.illegal"]("b9b8")));
  await lan.press("Escape");
  await lan.click("b9", "b10");
  await see("promotion", lan, text(lan, ui["board.choose"]));
  await lan.page.locator(".chooser fieldset button").first().click();
  await lan.act(lan.matchPath, { type: "chat", text: "Your turn!" });
  await see("note", minh, minh.page.locator(".note"));
  await minh.page.locator(".note").click();
  await see("chat", minh, minh.page.locator(".chat-line"));
  await minh.page.reload();
  await lan.press("b");
  await see("offer", minh, minh.button(ui["offer.accept"]));
  await see("own-offer", lan, lan.button(ui["offer.withdraw"]));
  await minh.button(ui["offer.decline"]).click();
  await lan.button(ui["tool.menu"]).click();
  await seeDialog("menu", lan);
  await seeMenuItem("help", lan, ui["tool.help"]);
  await seeMenuItem("rename", lan, sheets["menu.name"]);
  await seeMenuItem("private-link", lan, away.private, within(lan, away["private.copy"]));
  await seeMenuItem("notifications", lan, away.push);
  await seeMenuItem("continue", lan, sheets["menu.continue"]);
  await seeMenuItem("resign", lan, sheets["command.resign"]);
  lan.line.cut();
  await see("offline", lan, text(lan, ui["link.offline"]));
  lan.line.mend();

  const moves = wholeGame("caro").moves.split(" ");
  await lan.host({ game: "caro", moves: moves.slice(0, -1) });
  await lan.act(lan.matchPath, { type: "move", move: moves.at(-1), turn: moves.length - 1 });
  await minh.act(lan.matchPath, { type: "join", name: "Minh" });
  await see("result", lan, lan.button(ui["result.playAgain"]));
  const watcher = await visitor({ ...options, locale: language });
  await watcher.page.goto(lan.matchPath);
  await see("watching", watcher, text(watcher, ui["turn.watching"]));
  await lan.button(ui["tool.moves"]).click();
  await see("moves", lan, lan.page.locator(".moves"));
  await lan.page.reload();
  await lan.page.getByRole("link", { name: sheets["result.review"] }).click();
  await lan.button(review["tool.point"]).click();
  await see("review", lan, lan.page.locator(".status strong"));
  await lan.button(review["tool.playOn"]).click();
  await seeDialog("play-on", lan);
  await lan.button(review["tool.save"]).click();
  await seeDialog(
    "save",
    lan,
    lan.dialog.locator("fieldset:first-of-type button:not([aria-disabled])"),
  );

  await lan.page.goto("/");
  await lan.page.locator('[data-game="caro"]').getByText(home.device).click();
  await lan.button(home["device.start"]).click();
  await see("device", lan, lan.page.locator(".mark-choice"));
  await seeMenuItem("go-online", lan, sheets["menu.online"]);
  await lan.page.goto("/");
  await see("list", lan, lan.listed.nth(2));

  await lan.page.goto("/open");
  await lan.page.getByRole("textbox").fill("1. e4 e5 2. Ke3");
  await lan.button(files["open.go"]).click();
  await see("open", lan, lan.page.getByRole("alert"));
  await lan.page.getByRole("textbox").fill(FILE_OF_GAMES);
  await lan.button(files["open.go"]).click();
  await see("choice", lan, lan.page.getByRole("searchbox"));
  await lan.page.goto("/");
  await lan.page.getByRole("link", { name: home.bring }).click();
  await see("redeem", lan, text(lan, away["redeem.paste.heading"]));
  await lan.page.goto("/nowhere");
  await see("not-found", lan, text(lan, ui["notFound.heading"]));
}
