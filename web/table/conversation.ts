import { type Signal, useSignal } from "@preact/signals";
import type { ChatLine } from "#core/match/chat";
import { remembered } from "../storage";
import type { Situation } from "./situation";

/** What outlives the chat's being opened and closed. */
export interface Conversation {
  readonly draft: Signal<string>;
  /** The `at` of the last line that the reader has had in view. */
  readonly readUpTo: Signal<number>;
  readonly unread: readonly ChatLine[];
}

export function useConversation({ match: { id, you, chat } }: Situation): Conversation {
  const readUpTo = remembered<number>(`read.${id}`, 0);
  // Whatever the reader has answered they have read, even in another browser.
  const unanswered = chat.slice(chat.findLastIndex(({ seat }) => seat === you) + 1);
  const unread = you === null ? [] : unanswered.filter(({ at }) => at > readUpTo.value);
  return { draft: useSignal(""), readUpTo, unread };
}
