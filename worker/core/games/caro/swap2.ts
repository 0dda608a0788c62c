// The swap2 opening. One player sets up a position and the other picks a side, so it must be fair.

import type { Cell } from "../cell";
import { badPosition } from "../position";
import type { GameState, Rules } from "../rules";
import { CaroBoard } from "./board";

/** Whoever sends it takes the side that began. */
export const SWAP = "swap";
/** Whoever sends it places two more stones, and leaves the choice to the other. */
export const TWO = "two";

export const CHOICES = [SWAP, TWO] as const;
export type Choice = (typeof CHOICES)[number];
export const isChoice = (move: string): move is Choice => move === SWAP || move === TWO;

/** Named for the stone that is due. At `choice` and `last-choice` a stone takes its side for good. */
export type Stage = "first" | "second" | "third" | "choice" | "fourth" | "fifth" | "last-choice";

type Next = { readonly opening?: Stage; readonly isSwapped?: true };

/** A player who places the other's stone holds that side meanwhile, so turns need no other rule. */
const STAGES: Readonly<Record<Stage, { stone: Next } & Partial<Record<Choice, Next>>>> = {
  first: { stone: { opening: "second", isSwapped: true } },
  second: { stone: { opening: "third" } },
  third: { stone: { opening: "choice" } },
  choice: { stone: {}, swap: { isSwapped: true }, two: { opening: "fourth" } },
  fourth: { stone: { opening: "fifth", isSwapped: true } },
  fifth: { stone: { opening: "last-choice", isSwapped: true } },
  "last-choice": { stone: { isSwapped: true }, swap: {} },
};

export const stageOf = ({ opening }: GameState) => opening as Stage | undefined;

export const choicesAt = (stage?: Stage): Choice[] =>
  CHOICES.filter((choice) => stage && STAGES[stage][choice]);

export function withSwap2(plain: Rules): Rules {
  return {
    ...plain,
    marks: "by-side",
    odds: {},
    parseStart: () => badPosition("no-start", "Swap2 starts from an empty board."),
    usualStart: { ...plain.usualStart, opening: "first" },
    legalMoves: (state) => [...plain.legalMoves(state), ...choicesAt(stageOf(state))],

    play(state, move) {
      const { position, side, earlier, isSwapped } = state;
      const stage = stageOf(state);
      const placed = isChoice(move)
        ? stage && { position, side, earlier }
        : plain.play(state, move);
      if (!placed) return null;
      if (!stage) return isSwapped ? { ...placed, isSwapped } : placed;
      const next = STAGES[stage][isChoice(move) ? move : "stone"];
      return next ? { ...placed, ...next } : null;
    },
  };
}

/** On the fast board, the choices are the moves below 0. */
export const codeOf = (choice: Choice): number => -1 - CHOICES.indexOf(choice);
export const choiceOf = (move: number): Choice | undefined => CHOICES[-1 - move];

/** For the moves of a file. It must begin empty. */
export class Swap2Board extends CaroBoard {
  private readonly stages: (Stage | undefined)[] = ["first"];

  override generate(list: Int32Array, start: number): number {
    let end = super.generate(list, start);
    for (const choice of choicesAt(this.stages.at(-1))) list[end++] = codeOf(choice);
    return end;
  }

  override make(move: Cell): void {
    const stage = this.stages.at(-1);
    this.stages.push(stage && STAGES[stage][choiceOf(move) ?? "stone"]?.opening);
    if (move >= 0) super.make(move);
  }

  override unmake(move: Cell): void {
    this.stages.pop();
    if (move >= 0) super.unmake(move);
  }
}
