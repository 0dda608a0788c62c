import { ok, type Refused, type Result } from "../refusal";
import type { Side } from "../sides";
import { type OddsStarts, oddsAt } from "./odds";
import type { GameOutcome, GameState, MarkCustom, Rules } from "./rules";

/** More moves than any position of any game has. */
export const MAX_MOVES = 2048;

/** A fast mutable board, on which moves are integers. Made for search; `rulesOf` wraps it. */
export interface Board {
  readonly side: Side;
  /** Writes the legal moves into `list` from `start`, and returns the index after the last. */
  generate(list: Int32Array, start: number): number;
  make(move: number): void;
  /** Undoes the latest `make`, which must have been of this move. */
  unmake(move: number): void;
}

/** What a game supplies to get its `Rules`. */
export interface Mechanics<GameBoard extends Board> {
  readonly size: number;
  readonly marks: MarkCustom;
  readonly usualStart: string;
  readonly odds: OddsStarts;
  /** The refusal of a game that begins only from its usual start, or with odds. */
  readonly noGivenStart?: Refused;
  parsePosition(position: string): Result<GameBoard>;
  makePosition(board: GameBoard): string;
  makeMove(move: number): string;
  /** The legal move of this text. Left out, it is looked for among all of them. */
  parseMove?(board: GameBoard, text: string): number | undefined;
  outcome(board: GameBoard, state: GameState): GameOutcome | null;
  /** The `earlier` of the state that follows `before`, once its move is made on `board`. */
  remember?(before: GameState, board: GameBoard): readonly string[];
  /** Left out by a game in which either side always could. */
  couldWin?(board: GameBoard, side: Side): boolean;
  notation?(board: GameBoard, move: number): string;
}

const scratch = new Int32Array(MAX_MOVES);

export function movesOf(board: Board): number[] {
  return Array.from(scratch.subarray(0, board.generate(scratch, 0)));
}

/** The board of a position that the rules themselves produced. */
export function boardOf<GameBoard extends Board>(
  mechanics: Mechanics<GameBoard>,
  position: string,
): GameBoard {
  const parsed = mechanics.parsePosition(position);
  if (!parsed.ok) throw new Error(`Unreadable position: ${parsed.error.message}`);
  return parsed.value;
}

export const refuseStart = ({ odds, noGivenStart }: Mechanics<Board>, position: string) =>
  noGivenStart && oddsAt(odds, position) ? undefined : noGivenStart;

/** The same game with nothing mutable: text in, text out. */
export function rulesOf<GameBoard extends Board>(mechanics: Mechanics<GameBoard>): Rules {
  const stateOf = (board: GameBoard, earlier: readonly string[] = []): GameState => ({
    position: mechanics.makePosition(board),
    side: board.side,
    earlier,
  });
  // Each state is asked about straight after it is made, so its board is kept to spare a parse.
  let latest: { readonly position: string; readonly board: GameBoard } | null = null;
  const boardAt = ({ position }: GameState): GameBoard => {
    if (latest?.position !== position) latest = { position, board: boardOf(mechanics, position) };
    return latest.board;
  };
  const findMove =
    mechanics.parseMove ??
    ((board: GameBoard, text: string) =>
      scratch
        .subarray(0, board.generate(scratch, 0))
        .find((move) => mechanics.makeMove(move) === text));

  return {
    size: mechanics.size,
    marks: mechanics.marks,
    usualStart: { position: mechanics.usualStart, side: 0, earlier: [] },
    odds: mechanics.odds,

    parseStart(position) {
      const parsed = refuseStart(mechanics, position) ?? mechanics.parsePosition(position);
      return parsed.ok ? ok(stateOf(parsed.value)) : parsed;
    },

    legalMoves: (state) => movesOf(boardAt(state)).map(mechanics.makeMove),

    play(state, text) {
      const board = boardAt(state);
      const move = findMove(board, text);
      if (move === undefined) return null;
      board.make(move);
      const next = stateOf(board, mechanics.remember?.(state, board));
      latest = { position: next.position, board };
      return next;
    },

    outcome: (state) => mechanics.outcome(boardAt(state), state),

    couldWin: (state, side) => mechanics.couldWin?.(boardAt(state), side) ?? true,

    notation(state, text) {
      if (!mechanics.notation) return text;
      const board = boardAt(state);
      const move = findMove(board, text);
      return move === undefined ? text : mechanics.notation(board, move);
    },
  };
}
