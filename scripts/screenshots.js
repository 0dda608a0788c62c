// Takes the README's pictures from a running server: node scripts/screenshots.js [origin]
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findBrowser } from "./browser.js";
import { ROOT } from "./tools.js";

const [baseURL = "http://localhost:8787"] = process.argv.slice(2);
const OPENING = "f2f5 f9f6 g1f3 d10e8 e2e4 i10h8 d1e3 d9d7 c2c5 g10f8 b1c3 c9c6".split(" ");

const browser = await chromium.launch({ executablePath: await findBrowser() });
const screen = { baseURL, viewport: { width: 1200, height: 750 } };
const [host, guest] = [await browser.newPage(screen), await browser.newPage(screen)];

/** @param {string} name */
const save = (name) => host.screenshot({ path: join(ROOT, "docs", name), animations: "disabled" });

await host.goto("/", { waitUntil: "networkidle" });
await save("home.png");

await host.request.post("/api/me");
const data = { game: "chess", name: "Lan", moves: OPENING };
const { id } = await (await host.request.post("/api/matches", { data })).json();
await guest.goto(`/m/${id}`);
await guest.getByLabel("Your name").fill("Olena");
await guest.getByRole("button", { name: "Join" }).click();
await host.goto(`/m/${id}`);
await host.getByText("Here now").waitFor();
await host.locator('[data-cell="e3"]').click();
await save("match.png");

await browser.close();
