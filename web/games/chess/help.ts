import { makeCell, parseCells } from "#core/games/cell";
import type { ChessOptions } from "#core/games/chess/game";
import { kindOf } from "#core/games/chess/shapes";
import type { Ply } from "#core/games/move-tree";
import type { GameState } from "#core/games/rules";
import { t } from "../../locales";
import { type HelpTopic, type Presenter, piecesOf } from "../view";

const DRAGON_DIAGRAMS = {
  piece: { size: 7, start: "7k2/10/10/10/10/10/3D6/10/10/9K w", picked: "d4" },
  pawn: { size: 5, start: "9k/10/10/10/10/10/10/3n6/2P7/9K w", picked: "c2" },
  passant: { size: 5, start: "9k/10/10/10/10/10/3p6/10/2P7/9K w", moves: ["c2c5"], picked: "d4" },
  castling: { size: 10, start: "5k4/10/10/10/10/10/10/10/4PPP3/R4K3R w KQ", picked: "f1" },
};

const CLASSIC_DIAGRAMS = {
  piece: { size: 5, start: "7k/8/8/8/8/2N5/8/7K w", picked: "c3" },
  pawn: { size: 5, start: "7k/8/8/8/8/3n4/2P5/7K w", picked: "c2" },
  passant: { size: 5, start: "7k/8/8/8/3p4/8/2P5/7K w", moves: ["c2c4"], picked: "d4" },
  castling: { size: 8, start: "4k3/8/8/8/8/8/3PPP2/R3K2R w KQ", picked: "e1" },
};

export function topics({ variant }: ChessOptions): HelpTopic[] {
  const isDragon = variant === "dragon";
  const diagrams = isDragon ? DRAGON_DIAGRAMS : CLASSIC_DIAGRAMS;
  const piece = isDragon ? "dragon" : "knight";
  return [
    {
      heading: t(`chess.help.${piece}.heading`),
      text: t(`chess.help.${piece}.text`),
      diagram: diagrams.piece,
    },
    {
      heading: t("chess.help.pawn.heading"),
      text: t("chess.help.pawn.text", isDragon),
      diagram: diagrams.pawn,
    },
    {
      heading: t("chess.help.passant.heading"),
      text: t("chess.help.passant.text"),
      diagram: diagrams.passant,
    },
    {
      heading: t("chess.help.castling.heading"),
      text: t("chess.help.castling.text", isDragon),
      diagram: diagrams.castling,
    },
    { heading: t("help.endings"), text: t("chess.help.endings.text") },
  ];
}

export function howItMoves({ variant }: ChessOptions, letter: string): string {
  const kind = kindOf(letter);
  return kind === "p" ? t("chess.moves.p", variant === "dragon") : t(`chess.moves.${kind}`);
}

export function speak(game: Presenter, ply: Ply, after: GameState): string {
  const [from = 0, to = 0] = parseCells(ply.move);
  const { pieces, motions = [], check } = game.scene(after, ply);
  const [moved = "", arrived = ""] = [piecesOf(ply.before).get(from), pieces.get(to)];
  const [takenAt, { was: taken } = {}] = [...motions].find(([, { was }]) => was) ?? [];
  const castles = game.rules.notation(ply.before, ply.move).startsWith("O-O");
  const parts = [
    castles
      ? t("chess.say.castle", game.sides[ply.before.side].name, to < from)
      : t("chess.say.move", game.pieceName(moved), makeCell(from), makeCell(to)),
    taken && t("chess.say.takes", game.pieceName(taken)),
    taken && takenAt !== to && t("chess.say.passant"),
    arrived !== moved && t("chess.say.promotes", game.pieceName(arrived)),
    check !== undefined && t("chess.say.check"),
  ];
  return `${parts.filter(Boolean).join(", ")}.`;
}
