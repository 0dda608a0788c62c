// Why a move in chess was bad: a mate, a draw or material, and failing those, castling or time.

import type { ChessBoard } from "#core/games/chess/board";
import { type ChessOptions, chessMechanics } from "#core/games/chess/game";
import { CASTLES, fromOf, toOf } from "#core/games/chess/move";
import { other } from "#core/sides";
import { after, type Explainer, type Finding, type Mistake } from "../explainer";
import { allowedDraw, allowedMate, missedMate } from "./ending-reasons";
import { kindOf, pointsOf } from "./exchanges";
import { expectedMaterial, forcedMaterial } from "./material-reasons";
import { targetsOf } from "./tactics";

/** What castling or a move's time is worth, in clear leads. It is less than a pawn. */
const SMALL_FAULT = 0.35;

export const explainer: Explainer<ChessBoard, ChessOptions> = {
  mechanics: chessMechanics,
  explain: (mistake) =>
    allowedMate(mistake) ??
    missedMate(mistake) ??
    allowedDraw(mistake) ??
    forcedMaterial(mistake) ??
    expectedMaterial(mistake) ??
    (mistake.isExplainedBy(SMALL_FAULT) ? (lostCastling(mistake) ?? lostTime(mistake)) : null),
};

function lostCastling({ board, state, played, best }: Mistake<ChessBoard>): Finding {
  const mayCastle = () =>
    board.variant.castlings.some(
      ({ side, right }) => side === state.side && board.castlingRights & right,
    );
  const spoils = (move: number) => !(move & CASTLES) && !after(board, [move], mayCastle);
  return spoils(played) && !spoils(best)
    ? { reason: ["chess.losesCastling"], line: [played] }
    : null;
}

/** Finds a reply that attacks the moved piece with a cheaper one, so that it must move again. */
function lostTime({
  board,
  state,
  played,
  refutation: [reply, retreat],
}: Mistake<ChessBoard>): Finding {
  const cell = toOf(played);
  if (reply === undefined || retreat === undefined || fromOf(retreat) !== cell) return null;
  return after(board, [played, reply], () => {
    const [kind, chaser] = [kindOf(board.pieceAt(cell)), kindOf(board.pieceAt(toOf(reply)))];
    const isAttacked = targetsOf(board, toOf(reply), other(state.side)).some(
      (target) => target.cell === cell,
    );
    const isChased =
      isAttacked && kind !== "k" && pointsOf(chaser) < pointsOf(kind) && !board.isCapture(retreat);
    return isChased ? { reason: ["chess.losesTime", kind], line: [played, reply, retreat] } : null;
  });
}
