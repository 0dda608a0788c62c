/** Our games, as Fairy-Stockfish is told of them. */
export const FAIRY_VARIANTS = `
[dragon10:chess]
maxRank = 10
maxFile = j
archbishop = d
startFen = rnbdqkdbnr/pppppppppp/10/10/10/10/10/10/PPPPPPPPPP/RNBDQKDBNR w KQkq - 0 1
promotionRegionWhite = *10
promotionRegionBlack = *1
promotionPieceTypes = qdrbn
doubleStepRegionWhite = *2
doubleStepRegionBlack = *9
tripleStepRegionWhite = *2
tripleStepRegionBlack = *9
castlingKingsideFile = i
castlingQueensideFile = c
${[7, 8, 9, 10]
  .map(
    (size) => `
[clone${size}:ataxx]
maxRank = ${size}
maxFile = ${"abcdefghij"[size - 1]}
nFoldRule = 0
startFen = P${size - 2}p/${`${size}/`.repeat(size - 2)}p${size - 2}P w 0 1`,
  )
  .join("\n")}
`;

/** It writes a copy in Clone as a drop, and a pass as a move from a cell to itself. */
export const fromFairy = (move: string) =>
  /^(\w\d+)\1$/.test(move) ? "0000" : move.replace("P@", "");
