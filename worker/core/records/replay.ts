// Checks one reading of a game by playing it on the fast board.

import type { Draft, Fault, FileFormat, MoveProblem } from "../games/format";
import { type Board, boardOf, MAX_MOVES, type Mechanics } from "../games/mechanics";
import { type GameRecord, moveNumberAfter, type RecordedResult } from "../games/record";
import { PASS } from "../games/rules";
import { LIMITS } from "../limits";

export interface Failure {
  readonly fault: Fault;
  /** How many of the file's moves were played, or less than 0 if play never began. */
  readonly progress: number;
}

type Replayed = Pick<GameRecord, "start" | "moves" | "result">;

const PASSES = /^(0000|pass|--)$/i;
const scratch = new Int32Array(MAX_MOVES);

export function replay(format: FileFormat, draft: Draft): Replayed | Failure {
  const mechanics = format.mechanics(draft.options);
  const play = begin(format, mechanics, draft);
  if (!(play instanceof Play)) return { fault: play, progress: -1 };

  const failure = (fault: Fault, progress: number): Failure => {
    const ply = play.moves.length + 1;
    const moveNumber = draft.numbersPlies ? progress + 1 : play.moveNumber();
    return { fault: { ...fault, ply, moveNumber }, progress };
  };
  for (const [index, move] of draft.moves.entries()) {
    const text = draft.translate?.(move, play.board.side) ?? move;
    const problem = typeof text === "string" ? play.read(text) : text.problem;
    if (problem) return failure({ problem, move }, index);
  }
  if (play.moves.length < LIMITS.pliesInRound) play.passIfForced();

  if (draft.flaw) return failure(draft.flaw, draft.moves.length);
  if (draft.isOpenEnded && !play.isOver()) {
    return failure({ problem: "truncated" }, draft.moves.length);
  }
  const start = play.start === mechanics.usualStart ? null : play.start;
  return { start, moves: play.moves, result: play.result(draft.result) };
}

function begin(format: FileFormat, mechanics: Mechanics<Board>, draft: Draft): Play | Fault {
  const fromUsualStart = () =>
    new Play(format, mechanics, boardOf(mechanics, mechanics.usualStart), mechanics.usualStart);
  if (draft.start === null) return fromUsualStart();

  const parsed = mechanics.parsePosition(draft.start);
  if (!parsed.ok) return { problem: "position", detail: parsed.error.message };
  const board = parsed.value;
  if (!mechanics.noGivenStart)
    return new Play(format, mechanics, board, mechanics.makePosition(board));

  const opening = format.movesLeadingTo?.(board, draft.options);
  if (!opening) return { problem: "setup" };
  const play = fromUsualStart();
  for (const move of opening) play.make(move);
  return play;
}

class Play {
  readonly moves: string[] = [];
  private readonly firstSide;
  /** It lies in `scratch`, so only the newest `Play` is sound. */
  private legal: Int32Array;

  constructor(
    private readonly format: FileFormat,
    private readonly mechanics: Mechanics<Board>,
    readonly board: Board,
    readonly start: string,
  ) {
    this.firstSide = board.side;
    this.legal = this.generate();
  }

  /** Plays a move from the file, after any forced pass that the file leaves out. */
  read(text: string): MoveProblem | "after-end" | "too-long" | null {
    const isPass = PASSES.test(text);
    if (!isPass) this.passIfForced();
    if (this.isOver()) return "after-end";
    if (this.moves.length >= LIMITS.pliesInRound) return "too-long";
    if (isPass) return this.passIfForced() ? null : "illegal-move";
    const move = this.find(text);
    if (typeof move === "string") return move;
    this.make(move);
    return null;
  }

  passIfForced(): boolean {
    const move = this.legal.length === 1 ? this.legal[0] : undefined;
    if (move === undefined || this.mechanics.makeMove(move) !== PASS) return false;
    this.make(move);
    return true;
  }

  make(move: number): void {
    this.moves.push(this.mechanics.makeMove(move));
    this.board.make(move);
    this.legal = this.generate();
  }

  /** A draw that real players must claim leaves them moves, so their game may go on. */
  isOver(): boolean {
    return this.legal.length === 0;
  }

  moveNumber(): number {
    return moveNumberAfter(this.start, this.firstSide, this.moves.length);
  }

  /** The board's word stands, unless the players could play on and the file names a winner. */
  result(stated: RecordedResult | null): RecordedResult | null {
    const { mechanics, board } = this;
    if (!this.isOver() && stated && stated.winner !== null) return stated;
    const state = { position: mechanics.makePosition(board), side: board.side, earlier: [] };
    return mechanics.outcome(board, state) ?? stated;
  }

  private find(text: string): number | MoveProblem {
    const { format, mechanics, legal } = this;
    if (format.findMove) return format.findMove(text, legal, this.board);
    return legal.find((move) => mechanics.makeMove(move) === text) ?? "illegal-move";
  }

  private generate(): Int32Array {
    return scratch.subarray(0, this.board.generate(scratch, 0));
  }
}
