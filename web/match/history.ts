import { useSignal } from "@preact/signals";
import type { RoundView } from "#core/protocol";
import { endOf, type Reached } from "../analysis/cursor";
import type { GameView } from "../games/view";
import type { ErrorCode } from "../session/api";
import { type Followed, type MatchModel, useFollowed } from "./model";

/** The position on the board: the game as it stands, or one that the reader has gone back to. */
export interface History extends Followed {
  readonly number: number;
  readonly round: RoundView;
  readonly shown: Reached;
  readonly isLive: boolean;
  /** Why an earlier round could not be opened. */
  readonly error: ErrorCode | null;
  goTo(ply: number): void;
  step(plies: number): void;
  openRound(number: number): Promise<void>;
  returnToPlay(): void;
}

interface Place {
  readonly era: number;
  readonly ply: number;
  /** Absent in the round in play. */
  readonly earlier?: { readonly number: number; readonly round: RoundView };
}

/** New moves leave the reader where they are. A takeback or an ending brings them back. */
export function useHistory(gameView: GameView, model: MatchModel): History {
  const { match, era, session } = model;
  const wanted = useSignal<Place | null>(null);
  const error = useSignal<ErrorCode | null>(null);
  const placeNow = () => (wanted.value?.era === era ? wanted.value : null);
  const place = placeNow();
  const earlier = place?.earlier;
  const followed = useFollowed(gameView, match, earlier?.round ?? { ...match, moves: [] });
  const { game, line } = earlier ? followed : model;
  const lastPly = endOf(line).plies;

  function goTo(wantedPly: number) {
    const ply = Math.min(Math.max(wantedPly, 0), lastPly);
    wanted.value = ply === lastPly && !earlier ? null : { era, ply, earlier };
  }

  function returnToPlay() {
    wanted.value = null;
  }

  async function openRound(number: number) {
    error.value = null;
    if (number === match.round) return returnToPlay();
    const answer = await session.round(number);
    if (!answer.ok) error.value = answer.error;
    else {
      const round = answer.value;
      wanted.value = { era, ply: round.moves.length, earlier: { number, round } };
    }
  }

  return {
    game,
    line,
    number: earlier?.number ?? match.round,
    round: earlier?.round ?? match,
    shown: (place && line[place.ply]) ?? endOf(line),
    isLive: !place,
    error: error.value,
    goTo,
    step: (plies) => goTo((placeNow()?.ply ?? lastPly) + plies),
    openRound,
    returnToPlay,
  };
}
