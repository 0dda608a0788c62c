import { other, type Side } from "#core/games/rules";
import type { Presenter } from "../games/face";
import { shortName } from "../table/names";
import type { Subject } from "./link";
import type { Analysis } from "./use-analysis";
import type { Study } from "./use-study";

/** What every part of a review is drawn from. */
export interface ReviewProps extends Subject {
  readonly game: Presenter;
  readonly study: Study;
  readonly analysis: Analysis;
  /** The first side's expected share of the point at each ply, where it is known yet. */
  readonly outlooks: readonly (number | undefined)[];
  /** Empty until the whole game has been looked through. */
  readonly turningPoints: readonly number[];
}

/** A player with no name goes by their side's. */
export const nameOf = ({ record, game }: ReviewProps, side: Side): string =>
  shortName(record.names[side], record.names[other(side)]) || game.sides[side].name;

/** The number of the move that is made at this ply, as the list of moves has it. */
export const moveNumberAt = ({ study }: ReviewProps, ply: number): number =>
  Math.floor((ply + study.line[0].state.side) / 2) + 1;
