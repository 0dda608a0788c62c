import { signal } from "@preact/signals";

/** It says what it is to anyone about to paste it into a chat. */
export const PRIVATE_PATH = "/private-do-not-share";

export const REVIEW_PATH = "/review";
export const OPEN_PATH = "/open";

export const SERVICE_WORKER_PATH = "/service-worker.js";

/** Where the reader is. A page that changes only the fragment does not change this. */
export const address = signal(new URL(location.href));

function follow(): void {
  address.value = new URL(location.href);
}

export function goTo(path: string, replaces = false): void {
  history[replaces ? "replaceState" : "pushState"](null, "", path);
  follow();
  scrollTo(0, 0);
}

addEventListener("popstate", follow);

// A plain click on a link to one of the app's pages, which is any path but a file's.
addEventListener("click", (event) => {
  const path = (event.target as Element).closest?.("a")?.getAttribute("href");
  const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (isModified || !path || !/^\/[^.]*(#|$)/.test(path)) return;
  event.preventDefault();
  goTo(path);
});
