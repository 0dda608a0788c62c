// A view has only the latest page of chat. This fetches the pages before it as the reader scrolls back.

import { useRef, useState } from "preact/hooks";
import { LIMITS } from "#core/limits";
import type { ChatMessage } from "#core/match/chat";
import { fetchChat } from "../session/api";
import type { ErrorCode } from "../ui/error-message";
import type { MatchModel } from "./model";

interface Known {
  /** With no gap, up to the latest line. */
  readonly lines: readonly ChatMessage[];
  readonly reachesStart: boolean;
}

export interface ScrolledChat {
  readonly lines: readonly ChatMessage[];
  readonly error: ErrorCode | null;
  /** Null if there is nothing earlier. */
  readonly fetchEarlier: (() => Promise<void>) | null;
}

/** Lines are kept as they leave the view. If the view has jumped ahead, only its own are known. */
function withLatest(known: Known | undefined, latest: readonly ChatMessage[]): Known {
  const overlap = known?.lines.findIndex(({ at }) => at === latest[0]?.at) ?? -1;
  const isAll = latest.length < LIMITS.chatLinesInPage;
  if (!known || overlap < 0 || isAll) return { lines: latest, reachesStart: isAll };
  return { ...known, lines: [...known.lines.slice(0, overlap), ...latest] };
}

/** Its component must be made afresh when lines are hidden or removed, as by a block or an erasure. */
export function useScrolledChat({ match, policy }: MatchModel): ScrolledChat {
  const known = useRef<Known>(undefined);
  const isFetching = useRef(false);
  const [{ error }, setFetched] = useState<{ error: ErrorCode | null }>({ error: null });
  known.current = withLatest(known.current, match.chat);

  async function fetchEarlier(): Promise<void> {
    const before = known.current?.lines[0]?.at;
    if (isFetching.current) return;
    isFetching.current = true;
    const answer = await fetchChat(match.id, before);
    isFetching.current = false;
    if (answer.ok && known.current && known.current.lines[0]?.at === before) {
      const { chat } = answer.value;
      const reachesStart = chat.length < LIMITS.chatLinesInPage;
      known.current = { lines: [...chat, ...known.current.lines], reachesStart };
    }
    setFetched({ error: answer.ok ? null : answer.error });
  }

  const { lines, reachesStart } = known.current;
  return { lines, error, fetchEarlier: policy.hasLink && !reachesStart ? fetchEarlier : null };
}
