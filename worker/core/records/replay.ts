// Checks one reading of a game by playing it on the fast board.

import { type Board, boardOf, type Engine, MAX_MOVES } from "../games/engine";
import { PASS } from "../games/rules";
import { LIMITS } from "../limits";
import type { Fault, MoveProblem } from "./fault";
import { moveNumberAfter } from "./fields";
import type { Draft, FileFormat } from "./format";
import type { GameRecord, RecordedResult } from "./record";

export interface Failure {
  readonly fault: Fault;
  /** How many of the file's moves were played, or less than 0 if play never began. */
  readonly progress: number;
}

type Replayed = Pick<GameRecord, "start" | "moves" | "result">;

const PASSES = /^(0000|pass|--)$/i;
const scratch = new Int32Array(MAX_MOVES);

export function replay(format: FileFormat, draft: Draft): Replayed | Failure {
  const engine = format.engine(draft.options);
  const play = begin(format, engine, draft);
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
  const start = play.start === engine.usualStart ? null : play.start;
  return { start, moves: play.moves, result: play.result(draft.result) };
}

function begin(format: FileFormat, engine: Engine<Board>, draft: Draft): Play | Fault {
  const fromUsualStart = () =>
    new Play(format, engine, boardOf(engine, engine.usualStart), engine.usualStart);
  if (draft.start === null) return fromUsualStart();

  const parsed = engine.parsePosition(draft.start);
  if (!parsed.ok) return { problem: "position", detail: parsed.error.message };
  const board = parsed.value;
  if (!engine.noGivenStart) return new Play(format, engine, board, engine.makePosition(board));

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
    private readonly engine: Engine<Board>,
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
    if (move === undefined || this.engine.makeMove(move) !== PASS) return false;
    this.make(move);
    return true;
  }

  make(move: number): void {
    this.moves.push(this.engine.makeMove(move));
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
    const { engine, board } = this;
    if (!this.isOver() && stated && stated.winner !== null) return stated;
    const state = { position: engine.makePosition(board), side: board.side, earlier: [] };
    return engine.outcome(board, state) ?? stated;
  }

  private find(text: string): number | MoveProblem {
    const { format, engine, legal } = this;
    if (format.findMove) return format.findMove(text, legal, this.board);
    return legal.find((move) => engine.makeMove(move) === text) ?? "illegal-move";
  }

  private generate(): Int32Array {
    return scratch.subarray(0, this.board.generate(scratch, 0));
  }
}
