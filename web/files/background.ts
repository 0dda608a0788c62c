import { Background } from "../browser/background";
import type { FileTasks } from "./worker";

export const newFileWorker = () =>
  new Background<FileTasks>(() => new Worker(new URL("./worker.ts", import.meta.url)));
