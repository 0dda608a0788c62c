// Why a move in Caro was bad: a win by threats that it allowed or missed, a single threat, or else poor shape.

import type { CaroBoard } from "#core/games/caro/board";
import { type CaroOptions, caroMechanics } from "#core/games/caro/game";
import type { Cell } from "#core/games/cell";
import { other, type Side } from "#core/sides";
import type { Explainer, Finding, Mistake } from "../explainer";
import { type Shape, Threats } from "./threats";
import { winByThreats } from "./win-by-threats";

type CaroMistake = Mistake<CaroBoard> & { readonly threats: Threats; readonly side: Side };

export const explainer: Explainer<CaroBoard, CaroOptions> = {
  mechanics: caroMechanics,

  explain(given, { size }) {
    const { board, state, played, best } = given;
    const threats = new Threats(board, size);
    const mistake = { ...given, threats, side: state.side };
    // In an opening, the mark that a player places need not be their own.
    if (state.opening || threats.wins(state.side, played)) return null;
    if (threats.wins(state.side, best)) return { reason: ["caro.missesFive"], line: [best] };
    return allowedWin(mistake) ?? missedWin(mistake) ?? lesserFault(mistake);
  },
};

/** A long win is worth the search only where the computer has seen one. */
const depthFor = (isProven: boolean) => (isProven ? 12 : 3);
/**
 * How deep the other move is searched for the same win. That search nearly always fails, which
 * takes longest, and the computer has looked further already.
 */
const COMPARING_DEPTH = 3;

const isThreat = ({ fours, threes }: Shape) => fours + threes > 0;

/** Returns what players call the shape that a win begins with. */
function nameWin(threats: Threats, side: Side, cell: Cell) {
  if (threats.makesOpenFour(side, cell)) return "OpenFour";
  const { fours, threes } = threats.shapeOf(side, cell);
  if (fours > 1) return "DoubleFour";
  if (fours === 1) return threes > 0 ? "FourThree" : "Win";
  return threes > 1 ? "DoubleThree" : "Win";
}

function allowedWin({ threats, side, played, best, refutation, isLosing }: CaroMistake): Finding {
  const enemy = other(side);
  const winAfter = (move: Cell, maxThreats: number) =>
    threats.withMark(side, move, () =>
      winByThreats(threats, enemy, { maxThreats, hints: refutation }),
    );
  const win = winAfter(played, depthFor(isLosing)) ?? [];
  const [first] = win;
  if (first === undefined) return null;
  // The best move may lose as well, beyond what the computer saw. It must at least hold out longer.
  if ((winAfter(best, COMPARING_DEPTH)?.length ?? Infinity) <= win.length) return null;
  const line = [played, ...win];
  if (win.length === 1) return { reason: ["caro.allowsFive"], line };
  const name = threats.withMark(side, played, () => nameWin(threats, enemy, first));
  return { reason: [`caro.allows${name}`], line };
}

function missedWin({ threats, side, played, best, wasWinning }: CaroMistake): Finding {
  const winWith = (first: Cell, maxThreats: number) =>
    winByThreats(threats, side, { maxThreats, first });
  const line = winWith(best, depthFor(wasWinning));
  return line && !winWith(played, COMPARING_DEPTH)
    ? { reason: [`caro.misses${nameWin(threats, side, best)}`], line }
    : null;
}

/** Says whether the reply makes such a shape after the move played, but not after the best move. */
function allowsShape(mistake: CaroMistake, reply: Cell, isSuch: (shape: Shape) => boolean) {
  const { threats, side, played, best } = mistake;
  const isMadeAfter = (move: Cell) =>
    move !== reply &&
    threats.withMark(side, move, () => isSuch(threats.shapeOf(other(side), reply)));
  return isMadeAfter(played) && !isMadeAfter(best);
}

/** The shapes that the move played makes, and that the best move would have made. */
type Shapes = readonly [own: Shape, better: Shape];

/** What each lesser fault is worth, in clear leads. A move that strays is as good as none. */
const WORTH = { threat: 0.6, straying: 1.5, shape: 0.35 };

function lesserFault(mistake: CaroMistake): Finding {
  const { threats, side, played, best, isExplainedBy } = mistake;
  const shapes: Shapes = [threats.shapeOf(side, played), threats.shapeOf(side, best)];
  return (
    (isExplainedBy(WORTH.threat) ? singleThreat(mistake, shapes) : null) ??
    (isExplainedBy(WORTH.straying) ? strayed(mistake) : null) ??
    (isExplainedBy(WORTH.shape) ? poorShape(mistake, shapes) : null)
  );
}

/** Finds a move that hands the attack over, when no win can be proved. */
function singleThreat(mistake: CaroMistake, [own, better]: Shapes): Finding {
  const { threats, side, played, best, refutation } = mistake;
  const [reply] = refutation;
  if (reply === undefined) return null;
  const leavesFive = () => threats.candidatesOf(side).fives.length > 0;

  if (own.fours > 0 && better.fours === 0) {
    const isBlocked = !threats.withMark(side, played, () =>
      threats.withMark(other(side), reply, leavesFive),
    );
    if (isBlocked) return { reason: ["caro.wastesFour"], line: [played, reply] };
  }
  if (allowsShape(mistake, reply, ({ threes }) => threes > 0))
    return { reason: ["caro.allowsThree"], line: [played, reply] };
  return better.threes > 0 && !isThreat(own)
    ? { reason: ["caro.missesThree"], line: [best] }
    : null;
}

function strayed({ threats, played, best, refutation }: CaroMistake): Finding {
  return threats.isIsolated(played) && !threats.isIsolated(best)
    ? { reason: ["caro.strays"], line: [played, ...refutation.slice(0, 1)] }
    : null;
}

/** Before there are threats, the game is a race for the open twos that they are made of. */
function poorShape(mistake: CaroMistake, [own, better]: Shapes): Finding {
  const { played, best, refutation } = mistake;
  const [reply] = refutation;
  if (reply === undefined || isThreat(own)) return null;
  if (allowsShape(mistake, reply, ({ twos }) => twos > 1))
    return { reason: ["caro.allowsDoubleTwo"], line: [played, reply] };
  if (better.twos > 1 && own.twos < 2) return { reason: ["caro.missesDoubleTwo"], line: [best] };
  return better.twos > 0 && own.twos === 0 ? { reason: ["caro.missesTwo"], line: [best] } : null;
}
