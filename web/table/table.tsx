import "./table.css";
import { useCallback, useEffect, useMemo, useState } from "preact/hooks";
import { other, PASS } from "../../worker/core/games/rules";
import { seatWithSide, sideOfSeat } from "../../worker/core/match/match";
import { Board } from "../board/board";
import type { OnlineMatch, Snapshot } from "../connection/online-match";
import type { Presenter } from "../games/face";
import { t } from "../i18n/t";
import { useTitle } from "../ui/use-title";
import { Wordmark } from "../ui/wordmark";
import { LinkBanner } from "./link-banner";
import { Panel } from "./panel";
import { PlayerBar } from "./player-bar";
import { Replay } from "./replay";
import { ResignButton } from "./resign-button";
import { RulesButton } from "./rules-button";
import { nameOf, type Situation } from "./situation";

interface Props {
  readonly game: Presenter;
  readonly match: Snapshot;
  readonly session: OnlineMatch;
}

/** The board and all that surrounds it. */
export function Table({ game, match, session }: Props) {
  useTitle(game.title);
  const unsent = session.unsent.value?.action;
  const unsentMove = unsent?.type === "move" ? unsent.move : null;
  const situation = useSituation(game, match, unsentMove);
  const { reached, toMove } = situation;

  const canMove = toMove !== null && toMove === match.you && !unsent;
  const scene = useMemo(() => game.scene(reached.state, reached.last), [game, reached]);
  const picks = useMemo(
    () => (canMove ? game.picks(reached.state) : null),
    [game, reached, canMove],
  );
  const onMove = useCallback((move: string) => session.move(move), [session]);
  const lastMover = reached.last && seatWithSide(match.firstSeat, reached.last.before.side);
  const returns = useReturns(lastMover !== match.you);

  // The socket may tell of the seat being filled before the answer says that it was by us.
  const isInvited = match.you === null && (!match.seats[1] || session.isJoining.value);
  const near = match.you ?? (isInvited ? 1 : match.firstSeat);
  const knowsPresence = session.link.value === "live";
  const canResign = match.you !== null && match.seats[1] && !match.outcome;
  return (
    <main class="table" data-inviting={isInvited || !match.seats[1] || undefined}>
      <header>
        <Wordmark title={game.title} />
        <RulesButton game={game} />
      </header>
      <PlayerBar
        situation={situation}
        seat={other(near)}
        place="far"
        knowsPresence={knowsPresence}
      />
      <div class="table-board">
        <Board
          label={t("board.label", game.title)}
          art={game}
          scene={scene}
          isFlipped={game.facesPlayer && sideOfSeat(match.firstSeat, near) === 1}
          move={reached.last?.move}
          showing={`${reached.last?.before.position} ${reached.last?.move} ${returns}`}
          isUnsent={unsentMove !== null}
          picks={picks}
          onMove={onMove}
        />
      </div>
      <PlayerBar situation={situation} seat={near} place="near" knowsPresence={knowsPresence}>
        {canResign && (
          <ResignButton
            opponent={nameOf(match, other(near))}
            isDisabled={unsent !== undefined}
            onResign={() => session.resign()}
          />
        )}
      </PlayerBar>
      <Panel situation={situation} session={session} isInvited={isInvited} />
      <LinkBanner session={session} />
    </main>
  );
}

function useSituation(game: Presenter, match: Snapshot, unsentMove: string | null): Situation {
  const { rules } = game;
  const replay = useMemo(() => new Replay(rules, match.start), [rules, match.start]);
  // The pass is followed only where it is forced, just as the server will play it.
  const reached = replay.follow(unsentMove ? [...match.moves, unsentMove, PASS] : match.moves);
  const isOver = match.outcome || (unsentMove && rules.outcome(reached.state));
  const toMove = isOver ? null : seatWithSide(match.firstSeat, reached.state.side);
  return { game, match, reached, toMove };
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
