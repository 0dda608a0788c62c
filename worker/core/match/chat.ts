// Chat is kept apart from the match, so that a move never pays for it.

import { LIMITS } from "../limits";
import { ok, type Result } from "../refusal";
import type { Seat } from "../sides";
import { type Actor, type Change, change } from "./change";
import type { ActionOf } from "./requests";

export interface ChatMessage {
  readonly seat: Seat;
  readonly text: string;
  /** When it was said. No two messages of a match share one, so it names the message as well. */
  readonly at: number;
  /** The round, and how many plies it had: a message is also a note left with that move. */
  readonly round: number;
  readonly ply: number;
  readonly ref?: string;
}

/** The oldest message gives way once the chat is full. */
export const withMessage = (
  chat: readonly ChatMessage[],
  message: ChatMessage,
): readonly ChatMessage[] => [...chat, message].slice(-LIMITS.chatMessages);

/** Nothing happens if this seat has already said it under the same `ref`. */
export function say(
  { match, seat, now }: Actor,
  { text, ref }: ActionOf<"chat">,
  chat: readonly ChatMessage[],
): Result<Change> {
  const isRepeat = ref !== undefined && chat.some((said) => said.seat === seat && said.ref === ref);
  if (isRepeat) return ok(change(match));
  const at = Math.max(now, (chat.at(-1)?.at ?? 0) + 1);
  const message = { seat, text, at, round: match.round.number, ply: match.round.moves.length, ref };
  return ok(change(match, { type: "said", by: seat, message }));
}
