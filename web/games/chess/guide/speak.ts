import { makeCell, parseCells } from "#core/games/cell";
import type { GameState } from "#core/games/rules";
import { t } from "../../../locales";
import type { Ply, Presenter } from "../../face";
import { piecesOf } from "../../pieces";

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
