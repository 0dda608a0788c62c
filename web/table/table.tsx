import "./table.css";
import { faCircleQuestion } from "@fortawesome/free-solid-svg-icons";
import { useEffect, useMemo, useState } from "preact/hooks";
import { other } from "../../worker/core/games/rules";
import { type Seat, sideOfSeat } from "../../worker/core/match/match";
import { Board } from "../board/board";
import type { Session, Snapshot } from "../connection/session";
import type { Face } from "../games/face";
import { t } from "../i18n/t";
import { Button } from "../ui/button";
import { useTitle } from "../ui/use-title";
import { Wordmark } from "../ui/wordmark";
import { type TableProps, useControls } from "./controls";
import { Extras } from "./extras";
import { LinkBanner } from "./link-banner";
import { Panel } from "./panel";
import { PlayerBar } from "./player-bar";
import { isInviting, lastMoverOf, useSituation } from "./situation";
import { Toolbar } from "./toolbar";
import { useShortcuts } from "./use-shortcuts";
import { useSounds } from "./use-sounds";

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
  useSounds(situation);

  const isOpen = isInviting(situation);
  // The socket may tell of the seat being filled before the answer says that it was by us.
  const isJoining = session.unsent.value.some(({ type }) => type === "join");
  const isInvited = match.you === null && (isOpen || isJoining);
  // With no one side the reader's, the board keeps still as the players change sides.
  const neutral = history.game.facesPlayer ? history.round.firstSeat : 0;
  const own = match.you ?? (isInvited ? 1 : neutral);
  const near = controls.isTurnedRound.value ? other(own) : own;
  return (
    <main class="table" data-inviting={isInvited || isOpen || undefined}>
      <header>
        <Wordmark title={situation.game.title} />
        <Button look="quiet" icon={faCircleQuestion} onClick={() => (sheet.value = "help")}>
          {t("tool.help")}
        </Button>
      </header>
      <PlayerBar situation={situation} history={history} seat={other(near)} place="far" />
      <TableBoard situation={situation} controls={controls} near={near} />
      <PlayerBar situation={situation} history={history} seat={near} place="near" />
      <Panel situation={situation} controls={controls} isInvited={isInvited} />
      {!isInvited && <Toolbar situation={situation} controls={controls} />}
      <Extras situation={situation} controls={controls} />
      <LinkBanner session={session} />
    </main>
  );
}

function TableBoard({ situation, controls, near }: TableProps & { near: Seat }) {
  const { game, round, shown, isLive, returnToPlay } = controls.history;
  const scene = useMemo(() => game.scene(shown.state, shown.last), [game, shown]);
  const returns = useReturns(lastMoverOf(situation) !== situation.match.you);
  const isFlipped = game.facesPlayer
    ? sideOfSeat(round.firstSeat, near) === 1
    : controls.isTurnedRound.value;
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
      />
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
