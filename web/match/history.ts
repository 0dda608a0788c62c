import { useSignal } from "@preact/signals";
import { endOf } from "#core/games/move-tree";
import type { RoundView } from "#core/match/view";
import { type Cursor, useCursor } from "../analysis/cursor";
import type { GameView } from "../games/view";
import type { ErrorCode } from "../ui/error-message";
import { type FollowedRound, type MatchModel, useFollowedRound } from "./model";

/** The position on the board: the game as it stands, or one that the reader has gone back to. */
export interface History extends FollowedRound {
  readonly number: number;
  readonly round: RoundView;
  readonly cursor: Cursor;
  readonly isLive: boolean;
  /** Why an earlier round could not be opened. */
  readonly error: ErrorCode | null;
  openRound(number: number): Promise<void>;
  returnToPlay(): void;
}

/** New moves leave the reader where they are. A takeback or an ending brings them back. */
export function useHistory(gameView: GameView, model: MatchModel): History {
  const { match, era, session } = model;
  const opened = useSignal<{ era: number; number: number; round: RoundView } | null>(null);
  const error = useSignal<ErrorCode | null>(null);
  const earlier = opened.value?.era === era ? opened.value : null;
  const { number, round } = earlier ?? { number: match.round, round: match };
  // A hook cannot be left out, so with no earlier round it follows no moves.
  const looked = useFollowedRound(
    gameView,
    match.options,
    earlier ? round : { ...round, moves: [] },
    number,
  );
  const { game, tree, line, isUnplayable } = earlier ? looked : model;
  const cursor = useCursor(tree, line, endOf(line), earlier ?? era);

  function returnToPlay() {
    opened.value = null;
    cursor.goTo(Infinity);
  }

  async function openRound(wanted: number) {
    error.value = null;
    if (wanted === match.round) return returnToPlay();
    const answer = await session.round(wanted);
    if (answer.ok) opened.value = { era, number: wanted, round: answer.value };
    else error.value = answer.error;
  }

  const isLive = !earlier && cursor.shown === endOf(line);
  return {
    game,
    tree,
    line,
    isUnplayable,
    number,
    round,
    cursor,
    isLive,
    error: error.value,
    openRound,
    returnToPlay,
  };
}
