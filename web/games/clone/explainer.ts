// Why a move in Clone was bad: how the game ends after it, or the pieces that it costs.

import { makeCell } from "#core/games/cell";
import { type CloneBoard, PASS_MOVE, sourceOf, targetOf } from "#core/games/clone/board";
import { type CloneOptions, cloneMechanics } from "#core/games/clone/game";
import { movesOf } from "#core/games/mechanics";
import { other, Side } from "#core/sides";
import {
  after,
  type Explainer,
  type Explanation,
  type Finding,
  type Mistake,
  type Reason,
} from "../explainer";
import { type Attack, forcedWin, movesToWin } from "../forced-win";

type CloneMistake = Mistake<CloneBoard>;

export const explainer: Explainer<CloneBoard, CloneOptions> = {
  mechanics: cloneMechanics,

  explain(mistake, options) {
    const { board, state } = mistake;
    const { outcome } = cloneMechanics(options);
    const attack = { board, winner: () => outcome(board, state)?.winner, isPromising: () => true };
    return allowedWin(mistake, attack) ?? missedWin(mistake, attack) ?? costliest(mistake, options);
  },
};

const NODES = 100_000;

/** A longer win is worth the search only where the computer has seen one. */
const depthFor = (isProven: boolean) => (isProven ? 4 : 1);

function allowedWin({ board, played, best, isLosing }: CloneMistake, attack: Attack): Finding {
  const winAfter = (move: number, maxMoves: number) =>
    after(board, [move], () => forcedWin(attack, { maxMoves, nodes: NODES }));
  const win = winAfter(played, depthFor(isLosing));
  if (!win || winAfter(best, movesToWin(win))) return null;
  const line = [played, ...win];
  if (win.length === 0) return { reason: ["clone.endsBehind"], line };
  const isWipeout = win.length === 1 && after(board, line, () => board.ending() === "wipeout");
  return {
    reason: isWipeout ? ["clone.allowsWipeout"] : ["clone.allowsWin", movesToWin(win)],
    line,
  };
}

function missedWin({ played, best, wasWinning }: CloneMistake, attack: Attack): Finding {
  const line = forcedWin(attack, { maxMoves: depthFor(wasWinning), nodes: NODES, first: best });
  if (!line) return null;
  const maxMoves = movesToWin(line);
  if (forcedWin(attack, { maxMoves, nodes: NODES, first: played })) return null;
  return { reason: ["clone.missesWin", maxMoves], line };
}

/** Counts the enemy pieces that a move turns. */
function turnedBy(board: CloneBoard, move: number): number {
  const enemy = other(board.side);
  return board.count(enemy) - after(board, [move], () => board.count(enemy));
}

/** Finds the move that turns the most pieces, and how many it turns. */
const greediest = (board: CloneBoard) =>
  movesOf(board)
    .map((move) => ({ move, turned: turnedBy(board, move) }))
    .reduce((most, each) => (each.turned > most.turned ? each : most), {
      move: PASS_MOVE,
      turned: 0,
    });

/**
 * An explanation, with how much the fault changes the lead. Each turned piece changes it by two.
 */
type Cost = Explanation<number> & { readonly swing: number };

/** How many pieces make a clear lead. The fewer squares are left to make them up on, the fewer. */
const clearLeadWith = (emptyCells: number) => 1 + Math.sqrt(emptyCells);

function costliest(mistake: CloneMistake, { size }: CloneOptions): Finding {
  const { board, isExplainedBy } = mistake;
  const clearLead = clearLeadWith(size ** 2 - board.count(Side.First) - board.count(Side.Second));
  const costs = [exposure(mistake), smallCapture(mistake), needlessJump(mistake)];
  const [worst] = costs.filter((cost) => cost !== null).sort((a, b) => b.swing - a.swing);
  const ifEnough = (cost?: Cost | null) =>
    cost && isExplainedBy(cost.swing / clearLead) ? cost : null;
  return ifEnough(worst) ?? ifEnough(poorExchange(mistake));
}

/** Finds a reply that turns more pieces than any reply to the best move could. */
function exposure({ board, played, best, refutation: [reply] }: CloneMistake): Cost | null {
  if (reply === undefined) return null;
  const lost = after(board, [played], () => turnedBy(board, reply));
  const swing = 2 * (lost - after(board, [best], () => greediest(board).turned));
  if (swing <= 0) return null;
  const cell = targetOf(reply);
  const reason: Reason =
    cell === sourceOf(played) ? ["clone.opensHole", lost] : ["clone.exposes", lost, makeCell(cell)];
  return { reason, line: [played, reply], swing };
}

function smallCapture({ board, played, best }: CloneMistake): Cost | null {
  const [turned, offered] = [turnedBy(board, played), turnedBy(board, best)];
  if (offered <= turned) return null;
  const reason: Reason = turned
    ? ["clone.turnsFewer", turned, offered]
    : ["clone.missesCapture", offered];
  return { reason, line: [best], swing: 2 * (offered - turned) };
}

function needlessJump({ board, played, best }: CloneMistake): Cost | null {
  const isNeedless =
    sourceOf(played) && !sourceOf(best) && turnedBy(board, played) <= turnedBy(board, best);
  return isNeedless ? { reason: ["clone.jumps"], line: [best], swing: 1 } : null;
}

/**
 * Finds a reply that turns more pieces than can be turned back, provided that the best move allows
 * no reply as good.
 */
function poorExchange({ board, played, best, refutation: [reply] }: CloneMistake): Cost | null {
  if (reply === undefined) return null;
  function exchangeBy(move: number) {
    const lost = turnedBy(board, move);
    const answer = after(board, [move], () => greediest(board));
    return { lost, answer, net: lost - answer.turned };
  }
  const { lost, answer, net } = after(board, [played], () => exchangeBy(reply));
  if (
    net <= 0 ||
    after(board, [best], () => movesOf(board).some((move) => exchangeBy(move).net >= net))
  )
    return null;
  const [line, swing] = [[played, reply], 2 * net];
  return answer.turned
    ? { reason: ["clone.losesExchange", lost, answer.turned], line: [...line, answer.move], swing }
    : { reason: ["clone.losesOutright", lost], line, swing };
}
