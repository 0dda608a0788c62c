import "./style.css";
import { type Cell, distance, parseCells } from "../../../worker/core/games/cell";
import { type CloneEnding, HOLE, PIECE_LETTERS } from "../../../worker/core/games/clone/board";
import { type CloneOptions, clone } from "../../../worker/core/games/clone/game";
import { asWorn } from "../../../worker/core/games/position";
import { type GameState, other, type Side } from "../../../worker/core/games/rules";
import type { Mark } from "../../../worker/core/match/match";
import type { Motion, Picks, Step } from "../../board/scene";
import type { Face, Presenter } from "../face";
import { cellsWith, piecesOf, withOtherToMove } from "../pieces";
import { Piece } from "./piece";
import { showcase } from "./showcase";
import { t } from "./words";

const ATAXX = { size: 7, reach: 1 };

export const face: Face<CloneOptions> = {
  ...clone,
  optionGroups: () => [
    {
      label: t("option.preset"),
      choices: [
        { label: t("title.clone"), sets: clone.defaults },
        { label: t("option.preset.short"), sets: { size: 10, reach: 1 } },
        { label: t("title.ataxx"), sets: ATAXX },
      ],
    },
    {
      label: t("option.size"),
      choices: clone.allowed.size.map((size) => ({
        label: t("option.size.value", size),
        sets: { size },
      })),
    },
    {
      label: t("option.reach"),
      choices: ([1, 2] as const).map((reach) => ({
        label: t(`option.reach.${reach}`),
        sets: { reach },
      })),
    },
  ],
  guide: () => import("./guide"),
  present,
};

function titleOf({ size, reach }: CloneOptions): string {
  if (reach === 2) return t("title.clone");
  return t(size === ATAXX.size ? "title.ataxx" : "title.short");
}

function present(options: CloneOptions, firstMark: Mark = 0): Presenter {
  const { size, reach } = options;
  const rules = clone.rules(options);
  const cellsOfSide = (state: GameState, side: Side) =>
    cellsWith(piecesOf(state), (letter) => letter === PIECE_LETTERS[side]);
  const tally = (state: GameState, side: Side) => cellsOfSide(state, side).length;
  const within = (cells: Cell[], range: number, of: Cell) =>
    cells.filter((cell) => distance(cell, of) <= range);

  function pieceName(letter: string): string {
    if (letter === HOLE) return t("hole");
    return t(asWorn(letter, firstMark) === "x" ? "piece.0" : "piece.1");
  }

  function picks(state: GameState): Picks {
    const sources = cellsOfSide(state, state.side);
    const enemies = cellsOfSide(state, other(state.side));
    const steps = rules.legalMoves(state).flatMap((move): Step[] => {
      const [to, source] = parseCells(move).reverse();
      if (to === undefined) return [];
      const look = source === undefined ? "copy" : "jump";
      const target = { look, name: t(`target.${look}`) };
      const affects = within(enemies, reach, to);
      // A copy names only its target, so any neighbour can make it.
      const froms = source === undefined ? within(sources, 1, to) : [source];
      return froms.map((from) => ({
        move,
        from,
        to,
        piece: PIECE_LETTERS[state.side],
        target,
        affects,
      }));
    });
    return { sources, steps };
  }

  return {
    rules,
    size,
    theme: "clone",
    title: titleOf(options),
    tagline: t("tagline"),
    summary: t("summary", reach),
    facesPlayer: false,
    isEasyToMisplay: false,
    sides: [
      { name: t(`side.${firstMark}`), piece: "x" },
      { name: t(`side.${other(firstMark)}`), piece: "o" },
    ],
    Piece: ({ letter }) => <Piece letter={asWorn(letter, firstMark)} />,
    pieceName,
    tally,
    picks,
    premoves: (state) => picks(withOtherToMove(state)),

    showcase: () => showcase(rules),

    scene(state, last) {
      const pieces = piecesOf(state);
      const lastMove = parseCells(last?.move ?? "");
      const [target, source] = lastMove.toReversed();
      if (!last || target === undefined) return { pieces };

      const { before } = last;
      const motions = new Map<Cell, Motion>();
      motions.set(target, {
        from: source ?? within(cellsOfSide(before, before.side), 1, target)[0],
      });
      const enemy = other(before.side);
      for (const cell of within(cellsOfSide(before, enemy), reach, target)) {
        motions.set(cell, { was: PIECE_LETTERS[enemy], ring: distance(cell, target) });
      }
      return { pieces, lastMove, motions };
    },

    ending: (reason) => t(`ending.${reason as CloneEnding}`),
    finalCount: (state) => t("count", tally(state, firstMark), tally(state, other(firstMark))),
  };
}
