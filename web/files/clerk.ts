import { Background } from "../browser/background";
import type { FileTasks } from "./worker";

/** Reads, writes and draws away from the page, which so needs none of the code for it. */
export const newClerk = () =>
  new Background<FileTasks>(() => new Worker(new URL("./worker.ts", import.meta.url)));
