import { parseCells } from "#core/games/cell";
import { CountedBoard, distinct } from "./caro-lines";

export class TooHard extends Error {}

/**
 * A plain search for wins by threats, against which the computer player is checked. It shares
 * nothing with it but the rules. The attacker is the side to move after `moves`, and a win's
 * plies count the five and every counter-four.
 */
export class PlainSolver {
  #board;
  #attacker;
  #defender;
  #settings;
  #positions = 0;
  #answers = new Map();

  /**
   * `foursOnly` forbids threes. `everyDefence` tries each empty cell against each threat, instead
   * of reasoning about which could matter. Past `mostPositions`, a question throws `TooHard`.
   */
  constructor(options, moves, settings = {}) {
    this.#board = new CountedBoard(options, moves);
    this.#attacker = moves.length % 2;
    this.#defender = 1 - this.#attacker;
    this.#settings = {
      foursOnly: false,
      everyDefence: false,
      mostPositions: Infinity,
      ...settings,
    };
  }

  /** The plies of the shortest win, or null if there is none within `limit`. */
  shortestWin(limit) {
    for (let plies = 1; plies <= limit; plies += 2) if (this.winsWithin(plies)) return plies;
    return null;
  }

  winsWithin(plies) {
    if (this.#fives(this.#attacker).length > 0) return true;
    if (plies < 3) return false;
    const key = `${plies} ${this.#board.marks.toString("latin1")}`;
    if (!this.#answers.has(key)) {
      if (++this.#positions > this.#settings.mostPositions) throw new TooHard();
      this.#answers.set(
        key,
        this.#attacks(plies).some((cell) => this.#winsBy(cell, plies)),
      );
    }
    return this.#answers.get(key);
  }

  winsWith(move, plies) {
    const [cell] = parseCells(move);
    return this.#board.wins(cell, this.#attacker) || this.#winsBy(cell, plies);
  }

  #winsBy(cell, plies) {
    return this.#board.after(cell, this.#attacker, () => this.#isLostWithin(plies - 1));
  }

  #isLostWithin(plies) {
    const board = this.#board;
    if (plies < 2 || this.#fives(this.#defender).length > 0) return false;
    const relevant = this.#defences(plies);
    if (!relevant) return false;
    const defences = this.#settings.everyDefence ? board.cells.filter(board.isEmpty) : relevant;
    return defences.every((cell) =>
      board.after(cell, this.#defender, () => this.winsWithin(plies - 1)),
    );
  }

  #attacks(plies) {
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
  #defences(plies) {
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
  #blocks(side) {
    const board = this.#board;
    return board
      .gapsAround(board.stretchesWith(4, side))
      .filter((cell) => board.after(cell, 1 - side, () => this.#fives(side).length === 0));
  }

  #fives(side) {
    const board = this.#board;
    return board.gapsIn(board.stretchesWith(4, side)).filter((cell) => board.wins(cell, side));
  }
}
