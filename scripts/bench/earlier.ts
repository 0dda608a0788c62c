import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { BUNDLE } from "../../test/support/runtime";
import { ROOT, run } from "../tools.js";

/** The project's files at a commit, kept for the next run. */
export async function unpack(commit: string) {
  const naming = ["rev-parse", "--verify", "--short", `${commit}^{commit}`];
  const hash = execFileSync("git", naming, { cwd: ROOT, encoding: "utf8" }).trim();
  const cwd = join(ROOT, ".wrangler/releases", hash);
  // The last file that tar writes.
  if (existsSync(join(cwd, "wrangler.toml"))) return cwd;
  mkdirSync(cwd, { recursive: true });
  await run("git", ["archive", "--output", join(cwd, "source.tar"), hash]);
  await run("tar", ["-xf", "source.tar"], { cwd });
  return cwd;
}

/** The project at a commit, installed and built by its own scripts. */
export async function checkOut(commit: string) {
  const cwd = await unpack(commit);
  if (existsSync(join(cwd, BUNDLE))) return cwd;
  await run(process.execPath, ["scripts/build.js"], { cwd });
  const wrangler = "node_modules/wrangler/bin/wrangler.js";
  const bundling = ["deploy", "--dry-run", "--outdir", ".wrangler/bundle"];
  await run(process.execPath, [wrangler, ...bundling], { cwd });
  return cwd;
}
