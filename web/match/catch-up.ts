// What has happened since the reader last looked, where the last move does not say it all.

import { useEffect, useState } from "preact/hooks";
import { moveTextOf } from "../analysis/numbering";
import { jsonSlot } from "../browser/storage";
import { t } from "../locales";
import type { MatchModel } from "./model";

const MOST_PLIES_NAMED = 6;

interface Seen {
  readonly round: number;
  readonly era: number;
  readonly plies: number;
  readonly hasOffered: boolean;
  readonly ownMs: number;
}

const seenIn = ({ match: { round, moves, offer, you, clock }, era }: MatchModel): Seen => ({
  round,
  era,
  plies: moves.length,
  hasOffered: offer !== null && offer.by === you,
  ownMs: (you !== null && clock?.remainingMs[you]) || 0,
});

/** It lasts until something happens before the reader's eyes. */
export function useCatchUp(model: MatchModel): string {
  const { match, session, policy } = model;
  const kept = jsonSlot<Seen>("localStorage", `seen.${match.id}`);
  const [before, setBefore] = useState(kept.read);
  const isOwn = policy.hasLink && match.you !== null;
  const now = seenIn(model);

  useEffect(() => {
    if (isOwn && !document.hidden) kept.write(now);
  }, [match]);
  useEffect(() => {
    const isWatched = session.events.value.length > 0 && !document.hidden;
    if (isWatched || model.hasUnsentMove) setBefore(null);
  }, [session.events.value, model.hasUnsentMove]);
  useEffect(() => {
    const comeBack = () => document.hidden || setBefore(kept.read());
    document.addEventListener("visibilitychange", comeBack);
    return () => document.removeEventListener("visibilitychange", comeBack);
  }, []);

  if (!isOwn || model.hasUnsentMove) return "";
  const isSameLine = before?.round === now.round && (before.era === now.era || match.outcome);
  return (
    describePlies(model, isSameLine ? before.plies : Infinity) ||
    (before ? describeRest(before, now, model) : "")
  );
}

/** With any that were played for the reader, whichever device last saw the match. */
function describePlies({ match: { playedForYou }, line }: MatchModel, seenPlies: number): string {
  // From the move that the first of those answered.
  const from = Math.min(seenPlies + 1, ...playedForYou.map((ply) => ply - 1));
  const nodes = line.slice(Math.max(from, 1));
  if (playedForYou.length === 0 && nodes.length < 3) return "";
  const named = nodes.map((node) =>
    playedForYou.includes(node.ply) ? t("since.forYou", moveTextOf(node)) : moveTextOf(node),
  );
  const latest = named.length > MOST_PLIES_NAMED ? ["…", ...named.slice(-MOST_PLIES_NAMED)] : named;
  return t(playedForYou.length > 0 ? "since.replies" : "since.moves", latest.join(", "));
}

function describeRest(before: Seen, now: Seen, { match }: MatchModel): string {
  if (match.outcome) return "";
  if (before.round !== now.round) return t("since.round", now.round);
  if (before.era !== now.era) return t("since.rewound");
  if (before.hasOffered && !now.hasOffered) return t("error.declined");
  return before.plies === now.plies && now.ownMs > before.ownMs + 1000 ? t("error.time-given") : "";
}
