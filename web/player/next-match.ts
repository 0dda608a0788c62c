// From one match to the next that awaits the reader.

import { useEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { isLiveClock } from "#core/match/match";
import { remembered } from "../browser/storage";
import type { MatchModel } from "../match/model";
import { showBadge } from "../service-worker/badge";
import { fetchPage } from "./matches";

export const goesToNext = remembered<boolean>("goesToNext", false);

/** A quick game would otherwise ask at every move. */
const FRESH_FOR_MS = 30_000;
/** After a move the socket usually tells, unasked, within this time. */
const TOLD_WITHIN_MS = 3000;
/** Long enough to see the move land. */
const GO_AFTER_MS = 700;

/** Its id, while the reader has nothing to do here. */
export function useNextMatch(
  { match, session, hasUnsentMove }: MatchModel,
  isIdle: boolean,
): string | null {
  const [next, setNext] = useState<string | null>(null);
  const knownAt = useRef(-Infinity);
  const hasMoved = useRef(false);
  hasMoved.current ||= hasUnsentMove;

  function take(count: number, id: string | null) {
    knownAt.current = performance.now();
    setNext(id);
    void showBadge(count);
  }

  const told = session.waiting?.value;
  useEffect(() => void (told && take(told.count, told.next)), [told]);

  useEffect(() => {
    if (!isIdle) return;
    async function ask() {
      if (performance.now() - knownAt.current < FRESH_FOR_MS) return;
      knownAt.current = performance.now();
      const answer = await fetchPage({ shelves: ["waiting"], limit: 2 });
      if (!answer.ok) return;
      // The list may not yet know that this one has been answered.
      const others = answer.value.matches.filter(({ id }) => id !== match.id);
      take(
        answer.value.waiting - (answer.value.matches.length - others.length),
        others[0]?.id ?? null,
      );
    }
    const timer = setTimeout(ask, hasMoved.current ? TOLD_WITHIN_MS : 0);
    return () => clearTimeout(timer);
  }, [isIdle, match.turn]);

  const { route } = useLocation();
  const goes =
    goesToNext.value && hasMoved.current && isIdle && !match.outcome && !isLiveClock(match.clock);
  useEffect(() => {
    if (!goes || !next) return;
    const timer = setTimeout(() => route(`/m/${next}`), GO_AFTER_MS);
    return () => clearTimeout(timer);
  }, [goes, next]);

  return isIdle ? next : null;
}
