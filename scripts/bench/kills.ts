import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "../tools.js";
import { row } from "./report";

/** The long form of the test that `npm test` runs. */
export function kills() {
  const vitest = join(ROOT, "node_modules/vitest/vitest.mjs");
  const which = ["--config", "test/vitest.config.ts", "--project", "faults", "-t", "killed"];
  const env = { ...process.env, MATCHES: "50", KILLS: "20" };
  const { status, stdout } = spawnSync(process.execPath, [vitest, "run", ...which], {
    cwd: ROOT,
    env,
    encoding: "utf8",
  });
  if (status !== 0) console.log(stdout);
  const result = stdout.match(/\d+ plies were checked/)?.[0] ?? "failed";
  return [
    row("20 kills while 50 matches are played", result, "none lost or doubled", status === 0),
  ];
}
