import type { Cell } from "#core/games/cell";
import type { PatternBoard } from "./pattern-board";

/** A forced win for the side to move: its first move, and its most plies with the five counted. */
export interface Proof {
  readonly move: Cell;
  readonly plies: number;
}

const ENTRIES = 1 << 17;
const [LOCK, MOVE, WINS_IN, NO_WIN_IN, FIELDS] = [0, 1, 2, 3, 4];

/** What a search for forced wins has found out, by position. 0 stands for nothing known. */
export class ProofTable {
  private readonly entries = new Int32Array(ENTRIES * FIELDS);

  constructor(private readonly board: PatternBoard) {}

  get move(): Cell {
    return this.read(MOVE);
  }

  get winsIn(): number {
    return this.read(WINS_IN);
  }

  get noWinIn(): number {
    return this.read(NO_WIN_IN);
  }

  storeWin(move: Cell, plies: number): void {
    const at = this.claim();
    this.entries[at + MOVE] = move;
    this.entries[at + WINS_IN] = plies;
  }

  /** A failure never displaces a win, which later turns will need to carry it through. */
  storeFailure(plies: number): void {
    if (this.entries[this.place + WINS_IN] === 0) this.entries[this.claim() + NO_WIN_IN] = plies;
  }

  private get place(): number {
    return (this.board.key & (ENTRIES - 1)) * FIELDS;
  }

  private read(field: number): number {
    const { entries, place } = this;
    return entries[place + LOCK] === this.board.lock ? entries[place + field]! : 0;
  }

  private claim(): number {
    const { entries, place, board } = this;
    if (entries[place + LOCK] !== board.lock) {
      entries[place + LOCK] = board.lock;
      entries[place + MOVE] = entries[place + WINS_IN] = entries[place + NO_WIN_IN] = 0;
    }
    return place;
  }
}
