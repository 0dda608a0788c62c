import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT, readJson, run } from "./tools.js";

/** npm's own record of what it has installed. It is written last. */
const INSTALLED = "node_modules/.package-lock.json";

export async function installIfMissing() {
  if (isUpToDate()) return;
  console.log("Installing dependencies…");
  // Through a shell, because on Windows npm is a batch file.
  await run("npm ci --include=dev --include=optional", [], { shell: true });
}

function isUpToDate() {
  if (!existsSync(join(ROOT, INSTALLED))) return false;
  const installed = readJson(INSTALLED).packages;
  /** @type {Record<string, { version: string, optional?: boolean }>} */
  const wanted = readJson("package-lock.json").packages;
  return Object.entries(wanted).every(
    ([path, { version, optional }]) =>
      path === "" || optional || installed[path]?.version === version,
  );
}
