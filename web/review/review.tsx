import "./review.css";
import { faBolt, faFileArrowDown, faListOl, faPlay } from "@fortawesome/free-solid-svg-icons";
import { useMemo, useState } from "preact/hooks";
import { SaveDialog } from "../files/save-dialog";
import type { Face } from "../games/face";
import { t } from "../locales";
import { ROOMY } from "../table/controls";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { usePageKeys } from "../ui/keys";
import { Stepper } from "../ui/stepper";
import { useLoaded } from "../ui/use-loaded";
import { useMedia } from "../ui/use-media";
import { useTitle } from "../ui/use-title";
import { Commentary } from "./commentary";
import { Graph } from "./graph";
import { outlooksOf, turningPointsOf } from "./judgement";
import type { Subject } from "./link";
import { PlayOn } from "./play-on";
import { ReviewBoard } from "./review-board";
import { ReviewHeader } from "./review-header";
import { ReviewMoves } from "./review-moves";
import type { ReviewProps } from "./review-props";
import { useAnalysis } from "./use-analysis";
import { useStudy } from "./use-study";

export function Review({ face, subject }: { face: Face; subject: Subject }) {
  const props = useReview(face, subject);
  const { game, record, study, turningPoints } = props;
  const [isFlipped, setIsFlipped] = useState(game.facesPlayer && subject.side === 1);
  const [sheet, setSheet] = useState<"moves" | "play" | "save" | null>(null);
  const guide = useLoaded(face.guide);
  const isRoomy = useMedia(ROOMY);
  const flip = () => setIsFlipped((was) => !was);
  const close = () => setSheet(null);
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
        <Button look="tool" icon={faFileArrowDown} onClick={() => setSheet("save")}>
          {t("review.tool.save")}
        </Button>
        <Button
          look="tool"
          icon={faPlay}
          disabled={game.rules.outcome(study.shown.state) !== null}
          onClick={() => setSheet("play")}
        >
          {t("review.tool.playOn")}
        </Button>
        {!isRoomy && (
          <Button look="tool" icon={faListOl} onClick={() => setSheet("moves")}>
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
      {sheet === "moves" && (
        <Dialog heading={t("tool.moves")} kind="tall" onClose={close}>
          <ReviewMoves {...props} onChosen={close} />
        </Dialog>
      )}
      {sheet === "play" && <PlayOn {...props} onClose={close} />}
      {sheet === "save" && (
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

function useReview(face: Face, subject: Subject): ReviewProps {
  const { record, firstMark } = subject;
  const game = useMemo(() => face.present(record.options, firstMark), []);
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
