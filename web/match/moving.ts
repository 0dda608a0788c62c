// Making a move on the board, and the reader's preferences about that.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { GameId } from "#core/games/registry";
import { Selection } from "../board/selection";
import { remembered } from "../browser/storage";
import type { Presenter } from "../games/view";
import { timeLeft } from "../session/session";
import { isDue, type MatchModel } from "./model";
import { noteMoved } from "./piece-tips";
import { mayPlan, repliesOf, sendReplies, withPremove } from "./replies";

export const allowsPremoves = remembered<boolean>("premoves", true);

/** Each game has its own. */
export const confirmsMoves = (id: GameId, game: Presenter) =>
  remembered<boolean>(
    `confirm.${id}`,
    game.isEasyToMisplay && matchMedia("(pointer: coarse)").matches,
  );

/** What the reader can do on the board now: move, queue a premove, or nothing. */
export function useSelection(model: MatchModel, isLive: boolean): Selection {
  const { game, match, reached, toMove, era } = model;
  const isNow = isDue(model);
  const isWaiting = toMove !== null && match.you !== null && toMove !== match.you;
  const isEarly = isWaiting && match.seats[1] !== null && allowsPremoves.value;
  const mustConfirm = confirmsMoves(match.game, game).value;

  const latest = useRef(model);
  latest.current = model;
  const earlier = useRef<{ era: number; selection: Selection } | null>(null);
  const selection: Selection = useMemo(() => {
    const offered = isEarly ? game.premoves : game.picks;
    const picks = isLive && (isNow || isEarly) ? offered(reached.state) : null;
    function onMove(move: string) {
      noteMoved(latest.current, selection.lastChosen?.gesture.from ?? null);
      play(latest.current, move);
    }
    // After a takeback, a restart or an ending, nothing in hand or queued is still meant.
    const carried = earlier.current?.era === era ? earlier.current.selection : undefined;
    return new Selection({ picks, isEarly, mustConfirm, onMove }, carried);
  }, [game, reached, era, isLive, isNow, isEarly, mustConfirm]);
  earlier.current = { era, selection };

  const queuedAt = usePremoveAsPlan(model, selection);
  useLayoutEffect(() => {
    const queued = selection.queued.peek();
    // More than their one ply means that the server has answered it.
    const wasAnswered = queuedAt.current !== null && model.turn > queuedAt.current + 1;
    if (!queued || !(isNow || wasAnswered)) return;
    selection.drop();
    if (!wasAnswered && game.rules.play(reached.state, queued.move))
      play(latest.current, queued.move);
  }, [selection]);

  return selection;
}

/**
 * Where it can, a premove goes to the server as conditional replies, and is called off there too.
 * Returns the turn at which it was queued, in a match that has those.
 */
function usePremoveAsPlan(model: MatchModel, selection: Selection) {
  const queuedAt = useRef<number | null>(null);
  const premove = selection.queued.value?.move ?? null;
  useLayoutEffect(() => {
    const isCalledOff = queuedAt.current === model.turn;
    queuedAt.current = premove && mayPlan(model) ? model.turn : null;
    if (!mayPlan(model) || !(premove || isCalledOff)) return;
    const { lines, premove: stored } = repliesOf(model);
    if (stored || (premove && withPremove(model, lines, premove)))
      void sendReplies(model, { lines, premove });
  }, [premove]);
  return queuedAt;
}

export function play({ match, turn, toMove, act }: MatchModel, move: string): void {
  const isTimed = toMove !== null && match.clock?.running === toMove;
  void act({ type: "move", move, turn, clockMs: isTimed ? timeLeft(match, toMove) : undefined });
}
