import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { BUNDLE } from "../../test/support/runtime";
import { ROOT, run } from "../tools.js";

/** The project at a commit, installed and built by its own scripts, and kept for the next run. */
export async function checkOut(commit: string) {
  const cwd = join(ROOT, ".wrangler/releases", commit);
  if (existsSync(join(cwd, BUNDLE))) return cwd;
  mkdirSync(cwd, { recursive: true });
  await run("git", ["archive", "--output", join(cwd, "source.tar"), commit]);
  await run("tar", ["-xf", "source.tar"], { cwd });
  await run(process.execPath, ["scripts/build.js"], { cwd });
  const wrangler = "node_modules/wrangler/bin/wrangler.js";
  const bundling = ["deploy", "--dry-run", "--outdir", ".wrangler/bundle"];
  await run(process.execPath, [wrangler, ...bundling], { cwd });
  return cwd;
}
