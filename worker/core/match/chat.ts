// Chat is kept apart from the match, so that a move never pays for it.

import { LIMITS } from "../limits";
import type { ActionOf } from "../protocol";
import type { Seat } from "../sides";
import type { Match } from "./match";

export interface ChatMessage {
  readonly seat: Seat;
  readonly text: string;
  /** When it was said. No two lines of a match share one, so it names the line as well. */
  readonly at: number;
  /** The round, and how many plies it had: a line is also a note left with that move. */
  readonly round: number;
  readonly ply: number;
  readonly ref?: string;
}

/** The oldest line gives way once the chat is full. */
export const withMessage = (
  chat: readonly ChatMessage[],
  line: ChatMessage,
): readonly ChatMessage[] => [...chat, line].slice(-LIMITS.chatLines);

/** The line to add, or null if this seat has already said it under the same `ref`. */
export function nextMessage(
  chat: readonly ChatMessage[],
  { round }: Match,
  seat: Seat,
  { text, ref }: ActionOf<"chat">,
  now: number,
): ChatMessage | null {
  if (ref !== undefined && chat.some((line) => line.seat === seat && line.ref === ref)) return null;
  const at = Math.max(now, (chat.at(-1)?.at ?? 0) + 1);
  return { seat, text, at, round: round.number, ply: round.moves.length, ref };
}
