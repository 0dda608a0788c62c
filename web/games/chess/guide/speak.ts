import { makeCell, parseCells } from "../../../../worker/core/games/cell";
import type { GameState } from "../../../../worker/core/games/rules";
import type { Ply, Presenter } from "../../face";
import { piecesOf } from "../../pieces";
import { t } from "./words";

export function speak(game: Presenter, ply: Ply, after: GameState): string {
  const [from = 0, to = 0] = parseCells(ply.move);
  const { pieces, motions = [], check } = game.scene(after, ply);
  const [moved = "", arrived = ""] = [piecesOf(ply.before).get(from), pieces.get(to)];
  const [takenAt, { was: taken } = {}] = [...motions].find(([, { was }]) => was) ?? [];
  const castles = game.rules.notation(ply.before, ply.move).startsWith("O-O");
  const parts = [
    castles
      ? t("say.castle", game.sides[ply.before.side].name, to < from)
      : t("say.move", game.pieceName(moved), makeCell(from), makeCell(to)),
    taken && t("say.takes", game.pieceName(taken)),
    taken && takenAt !== to && t("say.passant"),
    arrived !== moved && t("say.promotes", game.pieceName(arrived)),
    check !== undefined && t("say.check"),
  ];
  return `${parts.filter(Boolean).join(", ")}.`;
}
