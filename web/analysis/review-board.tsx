import { useMemo, useRef } from "preact/hooks";
import { Board } from "../board/board";
import { Arrow } from "../board/overlays";
import { Selection } from "../board/selection";
import { t } from "../locales";
import { Announcer } from "../spoken/announcer";
import { MoveField } from "../spoken/move-field";
import { usePageKeys } from "../ui/keys";
import type { ReviewProps } from "./review-model";

/** Either side can be moved. At a turning point it shows the move made, and the better one. */
export function ReviewBoard(props: ReviewProps & { isFlipped: boolean }) {
  const { game, cursor, analysis, record, turningPoints, isFlipped, isOver } = props;
  const { shown, linePly, isAside } = cursor;
  const latest = useRef(cursor);
  latest.current = cursor;
  const { scene, picks, selection } = useMemo(() => {
    const picks = isOver ? null : game.picks(shown.state);
    const onMove = (move: string) => latest.current.play(move);
    return {
      scene: game.scene(shown.state, shown.last),
      picks,
      selection: new Selection({ picks, isEarly: false, mustConfirm: false, onMove }),
    };
  }, [game, shown]);
  usePageKeys((key) => {
    if (key === "Escape") selection.drop();
    return false;
  });

  const isTurningPoint = !isAside && turningPoints.includes(linePly);
  const better = isTurningPoint ? analysis.appraisals[linePly] : analysis.aside;
  const arrow = (move: string | undefined, look: "better" | "worse") =>
    picks &&
    move && <Arrow size={game.size} isFlipped={isFlipped} picks={picks} move={move} look={look} />;
  return (
    <>
      <div class="table-board">
        <Board
          label={t("board.label", game.title)}
          art={game}
          scene={scene}
          isFlipped={isFlipped}
          move={shown.last?.move}
          showing={shown.state.position}
          isUnsent={false}
          selection={selection}
        >
          {isTurningPoint && arrow(record.moves[linePly], "worse")}
          {arrow(better?.best, "better")}
        </Board>
      </div>
      <MoveField game={game} state={shown.state} selection={selection} />
      <Announcer game={game} shown={shown} plies={0} round={1} />
    </>
  );
}
