// Making a move on the board, and the reader's preferences about that.
//
// A premove lives in this page alone, and the server never hears of it until it is played as an
// ordinary move. It answers the opponent's very next move and no other. With no live clock that move
// could be days away, so there a premove lasts only while the opponent is at the board.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { MoveNode } from "#core/games/move-tree";
import type { GameId } from "#core/games/registry";
import { isLiveClock } from "#core/match/match";
import { other } from "#core/sides";
import { Selection } from "../board/selection";
import { remembered } from "../browser/storage";
import type { Presenter } from "../games/view";
import { timeLeft } from "../session/session";
import { isDue, type MatchModel } from "./model";
import { noteMoved } from "./piece-tips";

export const allowsPremoves = remembered<boolean>("premoves", true);

/** Each game has its own. */
export const confirmsMoves = (id: GameId, game: Presenter) =>
  remembered<boolean>(
    `confirm.${id}`,
    game.isEasyToMisplay && matchMedia("(pointer: coarse)").matches,
  );

const mayPremove = ({ match: { you, seats, clock } }: MatchModel): boolean =>
  allowsPremoves.value &&
  you !== null &&
  seats[1] !== null &&
  (isLiveClock(clock) || seats[other(you)]?.online === true);

/** What the reader can do on the board now: move, queue a premove, or nothing. */
export function useSelection(model: MatchModel, isLive: boolean): Selection {
  const { game, match, reached, toMove, era } = model;
  const isNow = isDue(model);
  const isEarly = toMove !== null && toMove !== match.you && mayPremove(model);
  const mustConfirm = confirmsMoves(match.game, game).value;

  const latest = useRef(model);
  latest.current = model;
  const earlier = useRef<{ era: number; reached: MoveNode; selection: Selection } | null>(null);
  const selection: Selection = useMemo(() => {
    const offered = isEarly ? game.premoves : game.picks;
    const picks = isLive && (isNow || isEarly) ? offered(reached.state) : null;
    function onMove(move: string) {
      noteMoved(latest.current, selection.lastChosen?.gesture.from ?? null);
      play(latest.current, move);
    }
    // After a takeback, a restart or an ending, nothing in hand or queued is still meant.
    const carried = earlier.current?.era === era ? earlier.current : undefined;
    // A preview belongs to its position: in the next one, a single tap would play it.
    if (carried && carried.reached !== reached) carried.selection.proposed.value = null;
    return new Selection({ picks, isEarly, mustConfirm, onMove }, carried?.selection);
  }, [game, reached, era, isLive, isNow, isEarly, mustConfirm]);
  earlier.current = { era, reached, selection };
  return selection;
}

/**
 * Plays the queued premove when its turn comes, or drops it. Returns whether one was dropped in
 * this position because the opponent left.
 */
export function usePremove(model: MatchModel, selection: Selection): boolean {
  const { game, reached, turn } = model;
  const isAllowed = mayPremove(model);
  const [abandonedAt, setAbandonedAt] = useState<number | null>(null);
  const lastTurn = useRef(turn);
  useLayoutEffect(() => {
    const queued = selection.queued.peek();
    const plies = turn - lastTurn.current;
    lastTurn.current = turn;
    if (isAllowed) setAbandonedAt(null);
    if (!queued || (isAllowed && plies === 0)) return;
    selection.drop();
    if (plies === 0) return setAbandonedAt(allowsPremoves.peek() ? turn : null);
    // Any other count means that a saved reply was played, or that the reader's move was refused.
    const isItsTurn = isAllowed && plies === 1 && isDue(model);
    if (isItsTurn && game.rules.play(reached.state, queued.move)) play(model, queued.move);
  }, [turn, isAllowed]);
  return abandonedAt === turn;
}

export function play({ match, turn, toMove, act }: MatchModel, move: string): void {
  const isTimed = toMove !== null && match.clock?.running === toMove;
  void act({ type: "move", move, turn, clockMs: isTimed ? timeLeft(match, toMove) : undefined });
}
