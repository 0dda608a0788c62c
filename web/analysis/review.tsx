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
import type { ReviewedGame } from "../files/review-link";
import { SaveDialog } from "../files/save-dialog";
import type { GameView } from "../games/view";
import { t } from "../locales";
import { ROOMY } from "../match/controls";
import { Button, Icon } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { useLoaded, useMedia } from "../ui/hooks";
import { usePageKeys } from "../ui/keys";
import { useTitle } from "../ui/page";
import { Commentary, ReviewMoves } from "./commentary";
import { useStudy } from "./cursor";
import { Graph } from "./graph";
import { outlooksOf, turningPointsOf } from "./judgement";
import { Stepper } from "./move-list";
import { PlayOn } from "./play-on";
import { ReviewBoard } from "./review-board";
import { type ReviewProps, useAnalysis } from "./review-model";

export function Review({ gameView, subject }: { gameView: GameView; subject: ReviewedGame }) {
  const props = useReview(gameView, subject);
  const { game, record, study, turningPoints } = props;
  const [isFlipped, setIsFlipped] = useState(game.facesPlayer && subject.side === 1);
  const [dialog, setDialog] = useState<"moves" | "play" | "save" | null>(null);
  const guide = useLoaded(gameView.guide);
  const isRoomy = useMedia(ROOMY);
  const flip = () => setIsFlipped((was) => !was);
  const close = () => setDialog(null);
  const toNextPoint = () =>
    study.goTo(
      turningPoints.find((ply) => ply > study.gamePly) ?? turningPoints[0] ?? study.gamePly,
    );
  useTitle(t("review.title", game.title));
  useReviewKeys(props, { f: flip, t: toNextPoint });

  const stepper = (
    <Stepper
      isAtStart={study.shown.plies === 0}
      isAtEnd={study.isAside || study.gamePly === record.moves.length}
      step={study.step}
    />
  );
  return (
    <main class="table review" data-drawer={isRoomy || undefined}>
      <ReviewHeader {...props} onFlip={flip} />
      <ReviewBoard {...props} isFlipped={isFlipped} guide={guide} />
      <section class="panel">
        <Commentary {...props} />
        {record.moves.length > 0 && <Graph {...props} />}
      </section>
      {isRoomy && (
        <section class="drawer">
          <div class="drawer-tabs">
            <h2>{t("tool.moves")}</h2>
            {stepper}
          </div>
          <ReviewMoves {...props} />
        </section>
      )}
      <div class="toolbar">
        <Button look="tool" icon={faFileArrowDown} onClick={() => setDialog("save")}>
          {t("review.tool.save")}
        </Button>
        <Button
          look="tool"
          icon={faPlay}
          disabled={game.rules.outcome(study.shown.state) !== null}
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
        {!isRoomy && stepper}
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
          shown={study.shown}
          isFlipped={isFlipped}
          onClose={close}
        />
      )}
    </main>
  );
}

function useReview(gameView: GameView, subject: ReviewedGame): ReviewProps {
  const { record, firstMark } = subject;
  const game = useMemo(() => gameView.present(record.options, firstMark), []);
  const study = useStudy(game, record);
  const analysis = useAnalysis(record, study);
  const { appraisals, progress } = analysis;
  const outlooks = outlooksOf(study.line, appraisals, study.ending);
  const turningPoints = progress < 1 ? [] : turningPointsOf(appraisals);
  return { ...subject, game, study, analysis, outlooks, turningPoints };
}

/** Here the side arrows step through the game, unless the keyboard is at work on the board or the list. */
function useReviewKeys({ study }: ReviewProps, more: Readonly<Record<string, () => void>>): void {
  const back = () => study.step(-1);
  const on = () => study.step(1);
  const keys = {
    ...more,
    PageUp: back,
    PageDown: on,
    Home: () => study.goTo(0),
    End: () => study.goTo(Infinity),
  };
  usePageKeys((key, { shiftKey }) => {
    const isAtWork = !shiftKey && document.querySelector(":is(.board, .moves) :focus-visible");
    const actions: typeof more = isAtWork ? keys : { ...keys, ArrowLeft: back, ArrowRight: on };
    actions[key]?.();
    return key in actions;
  }, true);
}

export function ReviewHeader({
  game,
  record,
  study,
  side,
  from,
  onFlip,
}: ReviewProps & { onFlip(): void }) {
  return (
    <header>
      <a class="button quiet" href={from} aria-label={t("review.back")} title={t("review.back")}>
        <Icon shape={faArrowLeft} />
      </a>
      {([0, 1] as const).map((each) => (
        <p
          key={each}
          class="player"
          data-to-move={(!study.isOver && each === study.shown.state.side) || undefined}
        >
          <span class="player-token" role="img" aria-label={game.sides[each].name}>
            <game.Piece letter={game.sides[each].piece} />
          </span>
          {game.tally && <span class="player-tally">{game.tally(study.shown.state, each)}</span>}
          <bdi class="player-name">
            {record.names[each] || (each === side ? t("review.you") : game.sides[each].name)}
          </bdi>
        </p>
      ))}
      <Button
        look="quiet"
        icon={faArrowsUpDown}
        aria-label={t("review.flip")}
        title={t("review.flip")}
        onClick={onFlip}
      />
    </header>
  );
}
