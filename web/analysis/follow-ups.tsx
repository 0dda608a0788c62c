import { useLayoutEffect, useRef } from "preact/hooks";
import type { MoveNode } from "#core/games/move-tree";
import { t } from "../locales";
import { Button } from "../ui/button";
import { holdPresses } from "../ui/press-guard";
import { badMoveAt } from "./bad-move";
import { mistakesIn } from "./mistakes";
import type { ReviewProps } from "./review-model";

type Props = ReviewProps & { onThink(): void; onRetry(): void };

interface FollowUp {
  readonly label: string;
  readonly isDisabled?: boolean;
  act(): void;
}

/** The links under the commentary, of which there are two at most. */
export function FollowUps(props: Props) {
  const pressed = useRef("");
  const followUps = followUpsOf(props);
  const row = useHoldOnChange(props.cursor.shown, followUps[0]?.label);

  /** Ignores the second tap of a double tap if another link has taken the first one's place. */
  function press({ label, act }: FollowUp, clicks: number) {
    if (clicks < 2 || label === pressed.current) act();
    pressed.current = label;
  }

  return (
    <div class="follow-ups" ref={row}>
      {followUps.map((followUp, place) => (
        // The links are keyed by position, so the one that opens a line keeps the focus when it
        // becomes "Next move".
        <Button
          key={place}
          look="link"
          disabled={followUp.isDisabled}
          onClick={({ detail }) => press(followUp, detail)}
        >
          {followUp.label}
        </Button>
      ))}
    </div>
  );
}

/** Holds presses on the row when the analysis, and not the reader, replaces its first link. */
function useHoldOnChange(shown: MoveNode, label: string | undefined) {
  const row = useRef<HTMLDivElement>(null);
  const before = useRef({ shown, label });
  useLayoutEffect(() => {
    const isReplaced = before.current.shown === shown && before.current.label !== label;
    if (isReplaced && row.current) holdPresses(row.current);
    before.current = { shown, label };
  });
  return row;
}

function followUpsOf(props: Props): FollowUp[] {
  const { cursor, analysis, turningPoints, isOver, onThink, onRetry } = props;
  const { suggestion, shown, linePly, isInSideline } = cursor;
  if (suggestion) {
    return [
      { label: t("review.guide.next"), isDisabled: !cursor.hasNext, act: () => cursor.walk(1) },
      { label: t("review.guide.leave"), act: cursor.leave },
    ];
  }
  const back = isInSideline
    ? [{ label: t("history.return"), act: () => cursor.goTo(linePly) }]
    : [];
  if (analysis.error) return [{ label: t("app.tryAgain"), act: analysis.restart }, ...back];

  // An opening such as swap2 calls for a level position, so its strongest move would mislead.
  const canThink = !isOver && !shown.state.opening;
  const think = canThink ? [{ label: t("review.best.open"), act: onThink }] : [];
  if (isInSideline) return [...think, ...back];

  const badMove = badMoveAt(props);
  if (!badMove) {
    const canRetry = analysis.progress === 1 && mistakesIn(props).length > 0;
    return canRetry ? [...think, { label: t("retry.title"), act: onRetry }] : think;
  }
  const why = {
    label: badMove.reason ? t("review.why.show") : t("review.why.showExpected"),
    act: () => cursor.enter(badMove.suggestion()),
  };
  const isJustPast = badMove.played === shown && turningPoints.includes(linePly - 1);
  return isJustPast
    ? [why, { label: t("review.judged.show"), act: () => cursor.walk(-1) }]
    : [why, ...think];
}
