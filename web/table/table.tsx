import "./table.css";
import { faCircleQuestion } from "@fortawesome/free-solid-svg-icons";
import { useEffect, useMemo, useState } from "preact/hooks";
import { other } from "#core/games/rules";
import { Board } from "../board/board";
import type { Session, Snapshot } from "../connection/session";
import type { Face } from "../games/face";
import { t } from "../locales";
import { Button } from "../ui/button";
import { useTitle } from "../ui/use-title";
import { Wordmark } from "../ui/wordmark";
import { bearingsOf } from "./bearings";
import { hasDrawer, type TableProps, useControls } from "./controls";
import { LinkBanner } from "./link-banner";
import { Panel } from "./panel";
import { PlayerBar } from "./player-bar";
import { isInvitee, isInviting, lastMoverOf, useSituation } from "./situation";
import { Toolbar } from "./toolbar";
import { useShortcuts } from "./use-shortcuts";

interface Props {
  readonly face: Face;
  readonly match: Snapshot;
  readonly session: Session;
}

/** The board and all that surrounds it. */
export function Table({ face, match, session }: Props) {
  const situation = useSituation(face, match, session);
  const controls = useControls(face, situation);
  const { history, sheet } = controls;
  const isAwaited = situation.toMove === match.you || (match.offer?.by ?? match.you) !== match.you;
  const isPlaying = match.you !== null && match.seats[1] !== null;
  useTitle(situation.game.title, isPlaying && isAwaited && t("app.yourMove"));
  useShortcuts(controls);

  const extras = controls.extras.loaded;
  const isOpen = isInviting(situation);
  const isInvited = isInvitee(situation);
  const { near, isFlipped } = bearingsOf(situation, controls);
  return (
    <main
      class="table"
      data-inviting={isInvited || isOpen || undefined}
      data-drawer={hasDrawer(situation, controls) || undefined}
    >
      <header>
        <Wordmark title={situation.game.title} />
        <Button look="quiet" icon={faCircleQuestion} onClick={() => (sheet.value = "help")}>
          {t("tool.help")}
        </Button>
      </header>
      <PlayerBar situation={situation} history={history} seat={other(near)} place="far" />
      <TableBoard situation={situation} controls={controls} isFlipped={isFlipped} />
      <PlayerBar situation={situation} history={history} seat={near} place="near" />
      <Panel situation={situation} controls={controls} isInvited={isInvited} />
      {!isInvited && <Toolbar situation={situation} controls={controls} />}
      {extras && <extras.Extras situation={situation} controls={controls} guide={extras.guide} />}
      <LinkBanner session={session} />
    </main>
  );
}

function TableBoard({ situation, controls, isFlipped }: TableProps & { isFlipped: boolean }) {
  const { game, shown, isLive, returnToPlay } = controls.history;
  const scene = useMemo(() => game.scene(shown.state, shown.last), [game, shown]);
  const returns = useReturns(lastMoverOf(situation) !== situation.match.you);
  const HintArrow = controls.extras.loaded?.HintArrow;
  return (
    <div class="table-board" data-past={!isLive || undefined} onPointerUp={returnToPlay}>
      <Board
        label={t("board.label", game.title)}
        art={game}
        scene={scene}
        isFlipped={isFlipped}
        move={shown.last?.move}
        showing={`${shown.last?.before.position} ${shown.last?.move} ${returns}`}
        isUnsent={isLive && situation.hasUnsentMove}
        selection={controls.selection}
      >
        {HintArrow && <HintArrow situation={situation} controls={controls} isFlipped={isFlipped} />}
      </Board>
    </div>
  );
}

/** Counts the times that the reader comes back to this tab while `isCounting`. */
function useReturns(isCounting: boolean): number {
  const [returns, setReturns] = useState(0);
  useEffect(() => {
    if (!isCounting) return;
    const count = () => document.hidden || setReturns((before) => before + 1);
    document.addEventListener("visibilitychange", count);
    return () => document.removeEventListener("visibilitychange", count);
  }, [isCounting]);
  return returns;
}
