// A review's list of moves, with the comments and variations of an imported file.

import { t } from "../locales";
import { MoveList } from "./move-list";
import { Paragraph } from "./paragraph";
import { isInVariation, type ReviewProps, remarkOn } from "./review-model";

const SIGNS = { slip: "?!", mistake: "?", blunder: "??" };

type Props = ReviewProps & { onChosen?(): void };

/** The game's moves, with its turning points and other blunders marked. */
export function ReviewMoves(props: Props) {
  const { cursor, notes, onChosen } = props;
  const { suggestion, line, linePly } = cursor;
  // As in a book, a suggested line is written after the move that it replaces.
  const suggestionPly = Math.min(suggestion?.nodes[0]?.ply ?? 0, linePly + 1, line.length - 1);

  function remarkAt(ply: number) {
    const node = line[ply];
    const remark = remarkOn(props, ply - 1);
    const judgement =
      (remark?.isTurningPoint || remark?.judgement === "blunder") && remark.judgement;
    return (
      <>
        {node && notes.signs.get(node)}
        {judgement && (
          <span class="judgement" role="img" aria-label={t(`review.sign.${judgement}`)}>
            {SIGNS[judgement]}
          </span>
        )}
      </>
    );
  }

  function notesAt(ply: number) {
    const written = notes.byPly.get(ply);
    const suggested = ply === suggestionPly && suggestion?.nodes;
    return (
      <>
        {written && <Paragraph {...{ cursor, written, onChosen }} signs={notes.signs} />}
        {suggested && <Paragraph {...{ cursor, onChosen }} written={suggested} />}
      </>
    );
  }

  return (
    <div class="moves">
      <MoveList
        {...{ cursor, onChosen, remarkAt, notesAt }}
        isInVariation={suggestion !== null || isInVariation(props)}
      />
    </div>
  );
}

/** Shows the event's name. When the move list is hidden, it shows the current comment instead. */
export function Caption(props: ReviewProps & { isListShown: boolean }) {
  const { record, cursor, notes, hasLostNotes, isListShown } = props;
  const hasComments = !isListShown && notes.comments.size > 0;
  const comment = hasComments && notes.comments.get(cursor.shown);
  if (hasLostNotes) return <p class="caption error">{t("review.lostNotes")}</p>;
  if (!hasComments && !record.event) return null;
  return (
    <p
      key={cursor.shown.ply}
      class={comment ? "caption" : "caption hint"}
      dir="auto"
      data-tall={hasComments || undefined}
      tabIndex={hasComments ? 0 : undefined}
    >
      {comment || (record.event && t("review.event", record.event))}
    </p>
  );
}
