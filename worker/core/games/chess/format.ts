// Chess's files: which variant a PGN game is, and which move its text means.

import { fileName, fileOf, makeCell, rankName, rankOf } from "../cell";
import type { Clues, FileFormat, MoveProblem } from "../format";
import { cutJoined } from "../joined-cells";
import type { ChessBoard } from "./board";
import { type ChessOptions, chessMechanics } from "./game";
import { inEachLanguage } from "./languages";
import { CASTLES, fromOf, promotionOf, toOf } from "./move";
import { kindLetter } from "./pieces";
import { VARIANTS, type VariantName } from "./variants";

/** The name by which Fairy-Stockfish is told of dragon chess. */
const DRAGON_VARIANT = "dragon10";
const UCI_MOVE = /((?:[a-j]\d\d?){2}(?:[qrbnd](?!\d))?)/;

export const chessFormat: FileFormat<ChessOptions, ChessBoard> = {
  mechanics: chessMechanics,
  findMove,
  pgn: {
    players: ["White", "Black"],
    claims: ["repetition"],
    guess: (clues) => variantsFor(clues).map((variant) => ({ variant })),
    notations(draft, clues) {
      const moves = cutJoined(draft.moves, UCI_MOVE);
      if (draft.options.variant === "classic") return inEachLanguage({ ...draft, moves }, clues);
      // Whatever writes tags for dragon chess names it, so a move that it alone allows is a typo.
      const isOnlyOffered = clues.tags.size > 0 && !clues.position && !namesDragon(clues);
      return [{ ...draft, moves, isOnlyOffered }];
    },
    tagsOf: ({ variant }) => (variant === "dragon" ? [["Variant", DRAGON_VARIANT]] : []),
  },
};

const namesDragon = ({ variant }: Clues) => variant.startsWith("dragon");

const STANDARD = /^(standard|normal|classic(al)?|orthodox|regular)(chess)?$/;
/** Words that tell how a game began or how fast it was played, and leave its rules as they are. */
const SAME_RULES = new RegExp(
  `^(?:${[
    "standard|normal|classic(?:al)?|chess|game|[(),:/]",
    "from|custom|setup|start(?:ing)?|position|fen|thematic|theme|puzzle|study",
    "(?:material|piece|queen|rook|bishop|knight|pawn|time)?(?:odds|handicap)",
    "bullet|blitz|rapid|daily|correspondence",
  ].join("|")}){0,6}$`,
);
/** A game at odds lacks a piece, and only its position can say which. */
const MATERIAL_ODDS = /^(?!time).*(?:odds|handicap)/;

function variantsFor(clues: Clues): VariantName[] {
  const { variant, position } = clues;
  if (STANDARD.test(variant)) return ["classic"];
  if (variant === DRAGON_VARIANT) return ["dragon"];
  // "dragon" alone is also the name of other games, which the position or the moves then show.
  if (!SAME_RULES.test(variant) && !/^dragon(chess)?$/.test(variant)) return [];
  if (!position && MATERIAL_ODDS.test(variant)) return [];
  if (!position) return namesDragon(clues) ? ["dragon"] : ["classic", "dragon"];
  const isChess = /k/i.test(position.placement) || /^[wb]$/.test(position.fields[0] ?? "");
  if (!isChess && !variant) return [];
  return [position.size > VARIANTS.classic.size ? "dragon" : "classic"];
}

// Reads a move in SAN, long algebraic notation or UCI.

const CASTLING = /^[O0]-?[O0](-?[O0])?[+#]*$/i;
// In lower case, b and d are files and not pieces.
const MOVE =
  /^([PNBRQDKnrqk])?([a-j])?(10|[1-9])?[-x:×]?([a-j](?:10|[1-9]))[=/]?([NBRQDnbrqd])?(?:e\.?p)?[+#]*$/;
const FIGURINES = "♔♕♖♗♘♙♚♛♜♝♞♟";

function findMove(text: string, legal: Int32Array, board: ChessBoard): number | MoveProblem {
  const fits = castlingTest(text) ?? moveTest(withLetters(text), board);
  if (!fits) return "unreadable-move";
  let found: number | undefined;
  for (const move of legal) {
    if (!fits(move)) continue;
    if (found !== undefined) return "ambiguous-move";
    found = move;
  }
  return found ?? "illegal-move";
}

type MoveTest = (move: number) => boolean;

const withLetters = (text: string) =>
  text.replace(/[♔-♟]/g, (figurine) => "KQRBNP".charAt(FIGURINES.indexOf(figurine) % 6));

function castlingTest(text: string): MoveTest | null {
  const parts = CASTLING.exec(text);
  if (!parts) return null;
  const isLong = parts[1] !== undefined;
  return (move) => (move & CASTLES) !== 0 && isLong === toOf(move) < fromOf(move);
}

function moveTest(text: string, board: ChessBoard): MoveTest | null {
  const [, letter, file, rank, target, promotion] = MOVE.exec(text) ?? [];
  if (!target) return null;
  const namesSource = file !== undefined && rank !== undefined;
  // With no letter it is a pawn, unless the source cell says which piece, as in UCI.
  const kind = letter?.toLowerCase() ?? (namesSource ? undefined : "p");
  const sourceFile = file ?? (kind === "p" ? target.charAt(0) : undefined);
  return (move) => {
    if (makeCell(toOf(move)) !== target) return false;
    const from = fromOf(move);
    return (
      (!kind || kind === kindLetter(board.pieceAt(from))) &&
      (!sourceFile || sourceFile === fileName(fileOf(from))) &&
      (!rank || rank === rankName(rankOf(from))) &&
      (!promotion || promotion.toLowerCase() === kindLetter(promotionOf(move))) &&
      (namesSource || !(move & CASTLES))
    );
  };
}
