// Three ways to tell two players apart. Each is stored and sent as 0 or 1, and is an enum so that
// the compiler refuses one where another is meant.

/** A place at a match, which a player keeps from round to round. */
export enum Seat {
  Host,
  Guest,
}

/** The order of play in one round. The rules know only sides. */
export enum Side {
  First,
  Second,
}

/** What a side wears. X stands for blue and white too, and O for red and black. */
export enum Mark {
  X,
  O,
}

export const SEATS: readonly Seat[] = [0, 1];
export const SIDES: readonly Side[] = [0, 1];
export const MARKS: readonly Mark[] = [0, 1];

export function other(seat: Seat): Seat;
export function other(side: Side): Side;
export function other(mark: Mark): Mark;
export function other(one: number): number {
  return 1 - one;
}

export type BySeat<Value> = readonly [host: Value, guest: Value];

export const withSeat = <Value>(pair: BySeat<Value>, seat: Seat, value: Value): BySeat<Value> =>
  seat === Seat.Host ? [value, pair[1]] : [pair[0], value];

/** Who has which side. The seat that begins has side 0, unless an opening has swapped them. */
export interface Seating {
  readonly firstSeat: Seat;
  readonly isSwapped?: boolean;
}

export const seatWithSide = ({ firstSeat, isSwapped = false }: Seating, side: Side): Seat =>
  (side === Side.First) === isSwapped ? other(firstSeat) : firstSeat;

export const sideOfSeat = (seating: Seating, seat: Seat): Side =>
  seat === seatWithSide(seating, Side.First) ? Side.First : Side.Second;

/** The seat that moves from a state of the rules. */
export const seatDue = (
  firstSeat: Seat,
  { side, isSwapped }: { readonly side: Side; readonly isSwapped?: boolean },
): Seat => seatWithSide({ firstSeat, isSwapped }, side);

export const markOfSide = (firstMark: Mark, side: Side): Mark =>
  side === Side.First ? firstMark : other(firstMark);

export const sideWithMark = (firstMark: Mark, mark: Mark): Side =>
  mark === firstMark ? Side.First : Side.Second;
