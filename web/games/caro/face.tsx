import "./style.css";
import { type Line, MARK_LETTERS } from "#core/games/caro/board";
import { type CaroOptions, caro, caroEngine } from "#core/games/caro/game";
import {
  type Cell,
  cellAt,
  distance,
  fileOf,
  makeCell,
  parseCells,
  rankOf,
} from "#core/games/cell";
import { boardOf, movesOf } from "#core/games/engine";
import { asWorn } from "#core/games/position";
import type { GameState } from "#core/games/rules";
import type { Mark } from "#core/match/match";
import type { Picks } from "../../board/scene";
import { t } from "../../locales";
import type { Face, Presenter } from "../face";
import { piecesOf, withOtherToMove } from "../pieces";
import { Piece } from "./piece";

/** The rules allow other sizes too, for files and scripts. */
const OFFERED_SIZES = [12, 15, 19];

/** A game on 12×12, which is moved to the middle of a larger board. */
const SHOWCASE = parseCells("f6 g7 g6 e6 f7 f8 h5 e8 e9 g8 h8 d8 c8 i4 h6 h7 f5 f4 g4");

export const face: Face<CaroOptions> = {
  ...caro,
  optionGroups: () => [
    {
      label: t("caro.option.size"),
      choices: OFFERED_SIZES.map((size) => ({
        label: t("caro.option.size.value", size),
        sets: { size },
      })),
    },
    {
      label: t("caro.option.rule"),
      choices: caro.allowed.rule.map((rule) => ({
        label: t(`caro.option.rule.${rule}`),
        sets: { rule },
      })),
    },
  ],
  guide: () => import("./guide"),
  present,
};

const lengthOf = ({ first, last }: Line) => distance(first, last) + 1;

function isOn({ first, last }: Line, cell: Cell): boolean {
  const step = (last - first) / distance(first, last);
  return cell >= first && cell <= last && (cell - first) % step === 0;
}

function present(options: CaroOptions, firstMark: Mark = 0): Presenter {
  const { size, rule } = options;
  const engine = caroEngine(options);
  const boardAt = (state: GameState) => boardOf(engine, state.position);
  const pieceName = (letter: string) =>
    t(asWorn(letter, firstMark) === "x" ? "caro.mark.0" : "caro.mark.1");

  function picks(state: GameState): Picks {
    const piece = MARK_LETTERS[state.side];
    const steps = movesOf(boardAt(state)).map((to) => ({
      move: makeCell(to),
      from: null,
      to,
      piece,
    }));
    return { sources: [], steps };
  }

  return {
    rules: caro.rules(options),
    size,
    theme: "caro",
    title: t("caro.title"),
    tagline: t("caro.tagline"),
    summary: t(`caro.summary.${rule}`),
    facesPlayer: false,
    isEasyToMisplay: true,
    sides: [
      { name: pieceName("x"), piece: "x" },
      { name: pieceName("o"), piece: "o" },
    ],
    Piece: ({ letter }) => <Piece letter={asWorn(letter, firstMark)} />,
    pieceName,
    picks,
    premoves: (state) => picks(withOtherToMove(state)),

    showcase() {
      const shift = Math.floor((size - 12) / 2);
      return SHOWCASE.map((cell) => makeCell(cellAt(fileOf(cell) + shift, rankOf(cell) + shift)));
    },

    scene(state, last) {
      const lastMove = parseCells(last?.move ?? "");
      return {
        pieces: piecesOf(state),
        lastMove,
        motions: new Map(lastMove.map((cell) => [cell, {}])),
        strokes: boardAt(state)
          .lines()
          .map((line) => ({ ...line, look: line.verdict === "wins" ? "wins" : "void" })),
      };
    },

    remark(state, last) {
      const [cell = 0] = parseCells(last?.move ?? "");
      const line = boardAt(state)
        .lines()
        .find((candidate) => isOn(candidate, cell));
      if (line?.verdict === "too-long") return t("caro.line.too-long", lengthOf(line));
      return line?.verdict === "blocked" ? t("caro.line.blocked") : null;
    },

    ending(_, state) {
      const line = boardAt(state)
        .lines()
        .find(({ verdict }) => verdict === "wins");
      if (!line) return t("caro.ending.board-full");
      return lengthOf(line) === 5 ? t("caro.ending.five") : t("caro.ending.longer", lengthOf(line));
    },
  };
}
