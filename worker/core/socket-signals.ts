// What the two ends of a socket agree on besides its messages.
export const PING = "ping";
export const PONG = "pong";

/** The close code for a seat's oldest socket, when a newer one takes its place. */
export const CLOSED_FOR_NEWER = 4000;
