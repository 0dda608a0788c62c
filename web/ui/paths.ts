// The app's addresses.

/** It says what it is to anyone about to paste it into a chat. */
export const PRIVATE_PATH = "/private-do-not-share";
export const YOU_PATH = "/you";
export const REVIEW_PATH = "/review";
export const IMPORT_PATH = "/open";
export const SERVICE_WORKER_PATH = "/service-worker.js";

export const linkTo = (matchId: string): string => `${location.origin}/m/${matchId}`;

/** Home, to invite this match's opponent to another. */
export const anotherGamePath = (matchId: string): string => `/?with=${matchId}`;

export const friendPath = (id: string): string => `/friend/${id}`;

/** The parts of You that other pages lead to. */
export type YouPart = "link" | "notifications";

/** With a way back to the match that is on screen. */
export const youPathFromMatch = (part?: YouPart): string =>
  `${YOU_PATH}?from=${location.pathname}${part ? `#${part}` : ""}`;
