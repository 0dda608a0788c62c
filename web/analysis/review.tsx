import "./review.css";
import {
  faArrowLeft,
  faArrowsUpDown,
  faBolt,
  faFileArrowDown,
  faListOl,
  faPlay,
} from "@fortawesome/free-solid-svg-icons";
import { useEffect, useState } from "preact/hooks";
import type { Friend } from "#core/player/friends";
import { SIDES, Side } from "#core/sides";
import type { ReviewedGame } from "../files/review-link";
import { SaveDialog } from "../files/save-dialog";
import type { GameView } from "../games/view";
import { t } from "../locales";
import { Button, Icon } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { useLayout } from "../ui/hooks";
import { ownName } from "../ui/names";
import { useTitle } from "../ui/page";
import { PlayerName } from "../ui/player-name";
import { TapGuard } from "../ui/tap-guard";
import { BestMoves } from "./best-moves";
import { Commentary } from "./commentary";
import { FollowUps } from "./follow-ups";
import { FreeBoard, useCursorKeys } from "./free-board";
import { Graph } from "./graph";
import { MoveButtons } from "./move-list";
import { saveOwnMistakes } from "./own-mistakes";
import { PlayOn } from "./play-on";
import { Retry, type RetryState, useRetry } from "./retry";
import { type ReviewProps, remarkOn, useReview } from "./review-model";
import { Caption, ReviewMoves } from "./review-moves";

interface Props {
  readonly gameView: GameView;
  readonly reviewed: ReviewedGame;
  /** This is a hook so that the friends are fetched only when "Play on" is opened. */
  useFriends(): readonly Friend[];
}

export function Review({ gameView, reviewed, useFriends }: Props) {
  const props = useReview(gameView, reviewed);
  const [isFlipped, setIsFlipped] = useState(props.game.facesPlayer && props.side === Side.Second);
  const flip = () => setIsFlipped((was) => !was);
  const retry = useRetry();
  const { progress, remarks } = props.analysis;
  useEffect(() => {
    if (progress === 1) saveOwnMistakes(props, ownName.usable);
  }, [remarks]);
  if (retry.isOpen) return <Retry review={props} onLeave={retry.close} />;

  const screen = <ReviewScreen review={props} {...{ retry, isFlipped, flip, useFriends }} />;
  // Without the guard, a double tap on the way back from retrying would leave the review too.
  return retry.wasOpen ? <TapGuard>{screen}</TapGuard> : screen;
}

interface ScreenProps extends Pick<Props, "useFriends"> {
  readonly review: ReviewProps;
  readonly retry: RetryState;
  readonly isFlipped: boolean;
  flip(): void;
}

function ReviewScreen({ review: props, retry, isFlipped, flip, useFriends }: ScreenProps) {
  const { game, record, cursor, turningPoints } = props;
  const [dialog, setDialog] = useState<"best" | "moves" | "play" | "save" | null>(null);

  const isWideLayout = useLayout("wide");
  const close = () => setDialog(null);
  const toNextPoint = () =>
    cursor.goTo(
      turningPoints.find((ply) => ply > cursor.linePly) ?? turningPoints[0] ?? cursor.linePly,
    );
  useTitle(t("review.title", game.title));
  useCursorKeys(cursor, {
    f: flip,
    t: toNextPoint,
    ...(cursor.suggestion && { Escape: cursor.leave }),
  });

  return (
    <main class="table review" data-drawer={isWideLayout || undefined}>
      <ReviewHeader {...props} onFlip={flip} />
      <FreeBoard {...props} isFlipped={isFlipped} arrows={arrowsOf(props)} />
      <section class="panel">
        <Commentary {...props} />
        <FollowUps {...props} onThink={() => setDialog("best")} onRetry={retry.open} />
        <Caption {...props} isListShown={isWideLayout} />
        {record.moves.length > 0 && <Graph {...props} />}
      </section>
      {isWideLayout && (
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
        {!isWideLayout && (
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
        {!isWideLayout && <MoveButtons cursor={cursor} />}
      </div>
      {dialog === "moves" && (
        <Dialog heading={t("tool.moves")} kind="tall" onClose={close}>
          <ReviewMoves {...props} onChosen={close} />
        </Dialog>
      )}
      {dialog === "best" && <BestMoves {...props} onClose={close} />}
      {dialog === "play" && <PlayOn {...props} useFriends={useFriends} onClose={close} />}
      {dialog === "save" && (
        <SaveDialog
          {...props}
          record={props.wholeRecord}
          series={null}
          shown={cursor.shown}
          isFlipped={isFlipped}
          onClose={close}
        />
      )}
    </main>
  );
}

/** The arrows show the played and the better move, or the next move of a suggested line. */
function arrowsOf(props: ReviewProps) {
  const { cursor, analysis, record, turningPoints } = props;
  const { suggestion, shown, linePly, isInSideline } = cursor;
  if (suggestion) return { better: suggestion.nodes.find(({ parent }) => parent === shown)?.move };
  const isTurningPoint = !isInSideline && turningPoints.includes(linePly);
  const appraisal = isTurningPoint ? remarkOn(props, linePly)?.appraisal : analysis.aside;
  return { worse: isTurningPoint && record.moves[linePly], better: appraisal?.best };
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
          <PlayerName
            name={
              record.names[each] || (each === side ? t("seat.default.you") : game.sides[each].name)
            }
          />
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
