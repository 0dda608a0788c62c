export const en = {
  "dragon.heading": "The dragon",
  "dragon.text": "It slides along diagonals like a bishop, or leaps like a knight, as you choose.",
  "knight.heading": "The pieces",
  "knight.text":
    "Rooks slide straight, bishops diagonally and the queen both ways. The king takes one step. Only the knight leaps.",
  "pawn.heading": "Pawns",
  "pawn.text": (isDragon: boolean) =>
    `A pawn goes one cell forward, or up to ${isDragon ? "three" : "two"} on its first move, and takes diagonally. On the last rank it becomes a queen, ${isDragon ? "dragon, " : ""}rook, bishop or knight.`,
  "passant.heading": "En passant",
  "passant.text":
    "Straight after a pawn’s long first move, an enemy pawn can take it on any cell that it passed over.",
  "castling.heading": "Castling",
  "castling.text": (isDragon: boolean) =>
    `Move the king ${isDragon ? "three" : "two"} cells towards a rook, or onto it. Neither may have moved, and the king may not start in, cross or reach a check.`,
  "endings.heading": "How it ends",
  "endings.text":
    "Checkmate wins. Stalemate, too few pieces, the same position three times, or fifty moves each with no capture or pawn move is a draw.",

  "say.move": (piece: string, from: string, to: string) => `${piece}, ${from} to ${to}`,
  "say.castle": (side: string, isLong: boolean) =>
    `${side} castles ${isLong ? "queenside" : "kingside"}`,
  "say.takes": (piece: string) => `takes ${piece}`,
  "say.passant": "en passant",
  "say.promotes": (piece: string) => `becomes a ${piece}`,
  "say.check": "check",
};
