import "./review.css";
import {
  faArrowLeft,
  faArrowsUpDown,
  faBolt,
  faFileArrowDown,
  faListOl,
  faPlay,
} from "@fortawesome/free-solid-svg-icons";
import { useMemo, useState } from "preact/hooks";
import { SIDES, Side } from "#core/sides";
import { Selection } from "../board/selection";
import type { ReviewedGame } from "../files/review-link";
import { SaveDialog } from "../files/save-dialog";
import type { GameView } from "../games/view";
import { t } from "../locales";
import { Announcer } from "../spoken/announcer";
import { MoveField } from "../spoken/move-field";
import { Button, Icon } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { useIsRoomy } from "../ui/hooks";
import { usePageKeys } from "../ui/keys";
import { useTitle } from "../ui/page";
import { Commentary } from "./commentary";
import { Graph } from "./graph";
import { MoveButtons } from "./move-list";
import { PlayOn } from "./play-on";
import { PositionBoard } from "./position-board";
import { type ReviewProps, useReview } from "./review-model";
import { Caption, ReviewMoves } from "./review-moves";

export function Review({ gameView, reviewed }: { gameView: GameView; reviewed: ReviewedGame }) {
  const props = useReview(gameView, reviewed);
  const { game, record, cursor, turningPoints } = props;
  const [isFlipped, setIsFlipped] = useState(game.facesPlayer && reviewed.side === Side.Second);
  const [dialog, setDialog] = useState<"moves" | "play" | "save" | null>(null);

  const isRoomy = useIsRoomy();
  const flip = () => setIsFlipped((was) => !was);
  const close = () => setDialog(null);
  const toNextPoint = () =>
    cursor.goTo(
      turningPoints.find((ply) => ply > cursor.linePly) ?? turningPoints[0] ?? cursor.linePly,
    );
  useTitle(t("review.title", game.title));
  useReviewKeys(props, { f: flip, t: toNextPoint });

  return (
    <main class="table review" data-drawer={isRoomy || undefined}>
      <ReviewHeader {...props} onFlip={flip} />
      <ReviewBoard {...props} isFlipped={isFlipped} />
      <section class="panel">
        <Commentary {...props} />
        <Caption {...props} isListShown={isRoomy} />
        {record.moves.length > 0 && <Graph {...props} />}
      </section>
      {isRoomy && (
        <section class="drawer">
          <div class="drawer-tabs">
            <h2>{t("tool.moves")}</h2>
            <MoveButtons cursor={cursor} />
          </div>
          <ReviewMoves {...props} />
        </section>
      )}
      <div class="toolbar">
        <Button look="tool" icon={faFileArrowDown} onClick={() => setDialog("save")}>
          {t("app.save")}
        </Button>
        <Button
          look="tool"
          icon={faPlay}
          disabled={game.rules.outcome(cursor.shown.state) !== null}
          onClick={() => setDialog("play")}
        >
          {t("review.tool.playOn")}
        </Button>
        {!isRoomy && (
          <Button look="tool" icon={faListOl} onClick={() => setDialog("moves")}>
            {t("tool.moves")}
          </Button>
        )}
        <Button
          look="tool"
          icon={faBolt}
          disabled={turningPoints.length === 0}
          onClick={toNextPoint}
        >
          {t("review.tool.point")}
        </Button>
        {!isRoomy && <MoveButtons cursor={cursor} />}
      </div>
      {dialog === "moves" && (
        <Dialog heading={t("tool.moves")} kind="tall" onClose={close}>
          <ReviewMoves {...props} onChosen={close} />
        </Dialog>
      )}
      {dialog === "play" && <PlayOn {...props} onClose={close} />}
      {dialog === "save" && (
        <SaveDialog
          {...props}
          series={null}
          shown={cursor.shown}
          isFlipped={isFlipped}
          onClose={close}
        />
      )}
    </main>
  );
}

/** Either side can be moved. At a turning point it shows the move made, and the better one. */
function ReviewBoard(props: ReviewProps & { isFlipped: boolean }) {
  const { game, cursor, analysis, record, turningPoints, isFlipped, isOver } = props;
  const { shown, linePly, isAside } = cursor;
  const selection = useMemo(() => {
    const picks = isOver ? null : game.picks(shown.state);
    return new Selection({ picks, isEarly: false, mustConfirm: false, onMove: cursor.play });
  }, [game, shown]);
  usePageKeys((key) => {
    if (key === "Escape") selection.drop();
    return false;
  });

  const isTurningPoint = !isAside && turningPoints.includes(linePly);
  const appraisal = isTurningPoint ? analysis.appraisals[linePly] : analysis.aside;
  const arrows = { worse: isTurningPoint && record.moves[linePly], better: appraisal?.best };
  return (
    <>
      <div class="table-board">
        <PositionBoard {...{ game, isFlipped, selection, arrows }} node={shown} />
      </div>
      <MoveField game={game} state={shown.state} selection={selection} />
      <Announcer game={game} shown={shown} plies={0} round={1} />
    </>
  );
}

/** Here the side arrows step through the game, unless the keyboard is at work on the board or the list. */
function useReviewKeys({ cursor }: ReviewProps, more: Readonly<Record<string, () => void>>): void {
  const back = () => cursor.walk(-1);
  const on = () => cursor.walk(1);
  const keys = {
    ...more,
    PageUp: back,
    PageDown: on,
    Home: () => cursor.goTo(0),
    End: () => cursor.goTo(Infinity),
  };
  usePageKeys((key, { shiftKey }) => {
    const isAtWork = !shiftKey && document.querySelector(":is(.board, .moves) :focus-visible");
    const actions: typeof more = isAtWork ? keys : { ...keys, ArrowLeft: back, ArrowRight: on };
    actions[key]?.();
    return key in actions;
  }, true);
}

function ReviewHeader({
  isOver,
  game,
  record,
  cursor,
  side,
  from,
  onFlip,
}: ReviewProps & { onFlip(): void }) {
  return (
    <header>
      <a class="button quiet" href={from} aria-label={t("app.back")} title={t("app.back")}>
        <Icon shape={faArrowLeft} />
      </a>
      {SIDES.map((each) => (
        <p
          key={each}
          class="player"
          data-to-move={(!isOver && each === cursor.shown.state.side) || undefined}
        >
          <span class="player-token" role="img" aria-label={game.sides[each].name}>
            <game.Piece letter={game.sides[each].piece} />
          </span>
          {game.tally && <span class="player-tally">{game.tally(cursor.shown.state, each)}</span>}
          <bdi class="player-name">
            {record.names[each] || (each === side ? t("seat.default.you") : game.sides[each].name)}
          </bdi>
        </p>
      ))}
      <Button
        look="quiet"
        icon={faArrowsUpDown}
        aria-label={t("menu.flip")}
        title={t("menu.flip")}
        onClick={onFlip}
      />
    </header>
  );
}
