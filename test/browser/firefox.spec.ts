// An ordinary Firefox, driven over WebDriver BiDi.
import { expect, firefox } from "@playwright/test";
import { findFirefox } from "../../scripts/browser.js";
import { wholeGame, words } from "../support/games";
import type { Relay } from "../support/relay";
import { test, Visitor } from "./visitor";

/** Whatever Firefox asks of its makers goes to this proxy, which hangs up. Loopback uses none. */
const stayLocal = (deadEnd: Relay) => ({
  "network.proxy.type": 1,
  "network.proxy.socks": "127.0.0.1",
  "network.proxy.socks_port": deadEnd.port,
  "network.proxy.socks5_remote_dns": true,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "network.dns.disabled": true,
  "network.trr.mode": 5,
});

const executablePath = findFirefox();
test.skip(!executablePath, "Firefox is not installed.");

test("a whole game is played in Firefox, against Chromium, and reviewed", async ({ visitor }) => {
  const minh = await visitor();
  const { relay: deadEnd } = await visitor();
  deadEnd.cut();
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath,
    args: [],
    firefoxUserPrefs: stayLocal(deadEnd),
  });
  try {
    // This Firefox cannot be told to prefer a theme.
    const lan = new Visitor(await browser.newPage({ colorScheme: null }), minh.relay);
    const faults = [];
    lan.page.on("pageerror", (error) => faults.push(String(error)));
    await lan.page.goto(minh.relay.origin);
    await lan.page.getByLabel("Your name").fill("Lan");
    await lan.button("Invite a friend to Caro").click();
    const link = await lan.page.getByLabel("Invitation link").inputValue();
    await minh.join(new URL(link).pathname);

    const { moves, position, outcome } = wholeGame("caro");
    for (const [ply, move] of words(moves).entries()) {
      const mover = ply % 2 === 0 ? lan : minh;
      if (ply === 4) await mover.page.reload();
      await expect(mover.headline).toHaveText("Your move");
      await mover.click(move);
    }
    await expect(lan.headline).toHaveText(`${["Lan", "Minh"][outcome.winner]} won`);
    await lan.expectPosition(position);
    await expect(lan.page.getByRole("grid")).toBeInViewport({ ratio: 1 });

    // The turning points come from a Web Worker.
    await lan.page.getByRole("link", { name: "Review" }).click();
    await expect(lan.page.locator(".graph i").first()).toBeVisible();
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
