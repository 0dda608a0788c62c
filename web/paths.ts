/** It says what it is to anyone about to paste it into a chat. */
export const PRIVATE_PATH = "/private-do-not-share";

export const REVIEW_PATH = "/review";
export const OPEN_PATH = "/open";

export const SERVICE_WORKER_PATH = "/service-worker.js";
