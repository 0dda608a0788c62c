// Saves the reader's own mistakes from a review, to be practised later.

import { SIDES, type Side } from "#core/sides";
import { storedText } from "../browser/storage";
import { makeReviewPath, type ReviewedGame } from "../files/review-link";
import { isOnDevice } from "../session/device-store";
import { dayOf, withCorrections, withGame } from "./practice-schedule";
import { changeSchedule } from "./practice-store";
import { type ReviewProps, turningPointsIn } from "./review-model";

/**
 * The side that the reader played, or null if they played neither. A link's own `side` is that of
 * whoever made the link, so it is believed only where this browser has played in the match, and the
 * names do not say otherwise. A file, and a match between two at one device, have only the names.
 */
export function ownSideOf({ record, side, from }: ReviewedGame, ownName: string): Side | null {
  const named = SIDES.filter((each) => record.names[each].toLowerCase() === ownName.toLowerCase());
  if (ownName && named.length === 1) return named[0] ?? null;
  const id = from.split("/")[2] ?? "";
  const hasPlayed = isOnDevice(id) || storedText("localStorage", `seen.${id}`).read() !== null;
  return hasPlayed ? side : null;
}

export function saveOwnMistakes(review: ReviewProps, ownName: string): void {
  const { wholeRecord, setupMoves, cursor, analysis } = review;
  const side = ownSideOf(review, ownName);
  const mistakes = turningPointsIn(analysis.remarks).flatMap(({ ply, appraisal }) => {
    if (cursor.line[ply]?.state.side !== side) return [];
    const { best, withBest, withPlayed, missedWin } = appraisal;
    return { ply: setupMoves.length + ply, best, withBest, withPlayed, missedWin };
  });
  const corrected = analysis.corrected.map((ply) => setupMoves.length + ply);
  // The link has only the moves, so that a match and a file of the same game give the same one.
  const { game, options, start, moves, firstMark } = wholeRecord;
  const unknown = { names: ["", ""], date: null, round: null, result: null } as const;
  const record = { game, options, start, moves, firstMark, ...unknown };
  const link = makeReviewPath({ record, side, from: "" });
  changeSchedule((schedule) =>
    withCorrections(
      withGame(schedule, link, mistakes, dayOf(new Date())),
      link,
      mistakes,
      corrected,
    ),
  );
}
