import type { BoardOptions } from "#core/games/caro/game";
import { type Cell, parseCells } from "#core/games/cell";
import { other, type Side } from "#core/sides";
import { CountedBoard, distinct } from "./caro-lines";

export class TooHard extends Error {}

/**
 * A plain search for wins by threats, against which the computer player is checked. It shares
 * nothing with it but the rules. The attacker is the side to move after `moves`, and a win's
 * plies count the five and every counter-four.
 */
export class PlainSolver {
  #board;
  #attacker: Side;
  #defender;
  #settings;
  #positions = 0;
  #answers = new Map<string, boolean>();

  /**
   * `foursOnly` forbids threes. `everyDefence` tries each empty cell against each threat, instead
   * of reasoning about which could matter. Past `mostPositions`, a question throws `TooHard`.
   */
  constructor(
    options: BoardOptions,
    moves: readonly string[],
    { foursOnly = false, everyDefence = false, mostPositions = Infinity } = {},
  ) {
    this.#board = new CountedBoard(options, moves);
    this.#attacker = moves.length % 2 ? 1 : 0;
    this.#defender = other(this.#attacker);
    this.#settings = { foursOnly, everyDefence, mostPositions };
  }

  /** The plies of the shortest win, or null if there is none within `limit`. */
  shortestWin(limit: number) {
    for (let plies = 1; plies <= limit; plies += 2) if (this.winsWithin(plies)) return plies;
    return null;
  }

  winsWithin(plies: number): boolean {
    if (this.#fives(this.#attacker).length > 0) return true;
    if (plies < 3) return false;
    const key = `${plies} ${this.#board.marks.toString("latin1")}`;
    let answer = this.#answers.get(key);
    if (answer === undefined) {
      if (++this.#positions > this.#settings.mostPositions) throw new TooHard();
      answer = this.#attacks(plies).some((cell) => this.#winsBy(cell, plies));
      this.#answers.set(key, answer);
    }
    return answer;
  }

  winsWith(move: string, plies: number) {
    const [cell] = parseCells(move);
    if (cell === undefined) throw new Error(`${move} names no cell.`);
    return this.#board.wins(cell, this.#attacker) || this.#winsBy(cell, plies);
  }

  #winsBy(cell: Cell, plies: number) {
    return this.#board.after(cell, this.#attacker, () => this.#isLostWithin(plies - 1));
  }

  #isLostWithin(plies: number) {
    const board = this.#board;
    if (plies < 2 || this.#fives(this.#defender).length > 0) return false;
    const relevant = this.#defences(plies);
    if (!relevant) return false;
    const defences = this.#settings.everyDefence ? board.cells.filter(board.isEmpty) : relevant;
    return defences.every((cell) =>
      board.after(cell, this.#defender, () => this.winsWithin(plies - 1)),
    );
  }

  #attacks(plies: number) {
    const board = this.#board;
    if (this.#fives(this.#defender).length > 0) return this.#blocks(this.#defender);
    // One stretch alone can always be blocked, so a fork or a three needs two of them.
    const triples = board.stretchesWith(3, this.#attacker);
    if (plies === 3) return board.sharedGapsIn(triples);
    if (this.#settings.foursOnly) return board.gapsIn(triples);
    const pairs = board.stretchesWith(2, this.#attacker);
    return distinct([...board.gapsIn(triples), ...board.sharedGapsIn(pairs)]);
  }

  /** Every move that might hold out, or null if nothing is threatened in time. */
  #defences(plies: number) {
    const board = this.#board;
    if (this.#fives(this.#attacker).length > 0) return this.#blocks(this.#attacker);
    const fork = plies < 4 || this.#settings.foursOnly ? undefined : this.#findFork();
    if (fork === undefined) return null;
    const triples = board.stretchesWith(3, this.#attacker);
    const parries = board.gapsAround(triples.filter(({ cells }) => cells.includes(fork)));
    const counterFours = board.gapsIn(board.stretchesWith(3, this.#defender));
    return distinct([...parries, ...counterFours]);
  }

  /** A cell where the attacker would make a four that cannot be blocked. */
  #findFork() {
    const board = this.#board;
    const side = this.#attacker;
    const isUnstoppable = () => this.#fives(side).length > 0 && this.#blocks(side).length === 0;
    return board
      .sharedGapsIn(board.stretchesWith(3, side))
      .find((cell) => board.after(cell, side, isUnstoppable));
  }

  /** The moves after which this side has no five to make. */
  #blocks(side: Side) {
    const board = this.#board;
    return board
      .gapsAround(board.stretchesWith(4, side))
      .filter((cell) => board.after(cell, other(side), () => this.#fives(side).length === 0));
  }

  #fives(side: Side) {
    const board = this.#board;
    return board.gapsIn(board.stretchesWith(4, side)).filter((cell) => board.wins(cell, side));
  }
}
