// Draws the app's PNG icons from web/public/icon.svg: node scripts/icons.js
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findBrowser } from "./browser.js";
import { ROOT } from "./tools.js";

const PUBLIC = join(ROOT, "web/public");
const WALNUT = "#7a4e2b";

const ICONS = [
  { name: "icon-192.png", size: 192, style: "" },
  { name: "icon-512.png", size: 512, style: "" },
  // Systems cut these to their own shape, so the drawing keeps clear of the edge.
  { name: "icon-maskable.png", size: 512, style: `svg { background: ${WALNUT}; padding: 14% }` },
  { name: "apple-touch-icon.png", size: 180, style: `svg { background: ${WALNUT}; padding: 5% }` },
  // Android's status bar shows only its outline.
  { name: "badge.png", size: 96, style: "rect, circle { display: none } path { fill: #fff }" },
];

const svg = readFileSync(join(PUBLIC, "icon.svg"), "utf8");
const browser = await chromium.launch({ executablePath: await findBrowser() });
for (const { name, size, style } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const base = "* { margin: 0; box-sizing: border-box } svg { display: block; width: 100% }";
  await page.setContent(`<style>${base} ${style}</style>${svg}`);
  await page.screenshot({ path: join(PUBLIC, name), omitBackground: true });
}
await browser.close();
