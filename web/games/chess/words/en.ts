import type { KindLetter } from "../../../../worker/core/games/chess/pieces";
import type { Side } from "../../../../worker/core/games/rules";

const KINDS = {
  p: "Pawn",
  n: "Knight",
  b: "Bishop",
  r: "Rook",
  q: "Queen",
  d: "Dragon",
  k: "King",
};

export const en = {
  "title.dragon": "Dragon chess",
  "title.classic": "Classic chess",
  "tagline.dragon": "Chess on a bigger board, with two dragons a side.",
  "tagline.classic": "The game you know, on the usual board.",
  "summary.dragon":
    "Chess on 10×10. A dragon moves as a bishop or a knight, and a pawn’s first move is up to three cells. Checkmate wins.",
  "summary.classic":
    "The usual game on 8×8. Checkmate wins. Repetition and the fifty-move rule draw by themselves.",
  "option.variant": "Game",
  "option.variant.dragon": "Dragon, 10×10",
  "option.variant.classic": "Classic, 8×8",
  "side.0": "white",
  "side.1": "black",
  kind: (kind: KindLetter) => KINDS[kind],
  piece: (side: Side, kind: KindLetter) =>
    `${side === 0 ? "white" : "black"} ${KINDS[kind].toLowerCase()}`,
  "target.move": "move here",
  "target.capture": "capture",
  "target.castle": "castle",
  check: "Check!",
  "ending.checkmate": "Checkmate.",
  "ending.stalemate": "Stalemate: no legal move, and no check.",
  "ending.insufficient-material": "Too few pieces are left for anyone to mate.",
  "ending.fifty-moves": "Fifty moves each without a capture or a pawn move.",
  "ending.repetition": "The same position came three times.",
};
