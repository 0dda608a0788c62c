import { type GameState, PASS, type Rules } from "#core/games/rules";
import type { Ply } from "../games/face";

export interface Reached {
  readonly state: GameState;
  /** The last move that was not a pass. */
  readonly last?: Ply;
  /** The side to move has just been passed back to. */
  readonly followsPass: boolean;
  /** That move as people write it, or "" if there is none. */
  readonly written: string;
  /** How many moves lead here. */
  readonly plies: number;
}

/** A round's positions, by ply. */
export type Line = readonly [Reached, ...Reached[]];

export const endOf = (line: Line): Reached => line.at(-1) ?? line[0];

/**
 * Follows a round's moves through the rules. It keeps every step, so a new move costs one play,
 * and the same moves give the same object.
 */
export class Replay {
  private readonly moves: string[] = [];
  private readonly steps: Reached[] = [];
  private readonly opening: Reached;

  constructor(
    private readonly rules: Rules,
    start: string | null,
  ) {
    const parsed = start === null ? null : rules.parseStart(start);
    const state = parsed?.ok ? parsed.value : rules.usualStart;
    this.opening = { state, written: "", followsPass: false, plies: 0 };
  }

  /** The opening, then where each move leads. It stops before one that is not legal. */
  line(moves: readonly string[]): Line {
    let reached = this.opening;
    const line: [Reached, ...Reached[]] = [reached];
    for (const [ply, move] of moves.entries()) {
      const known = this.moves[ply] === move ? this.steps[ply] : undefined;
      const next = known ?? this.extend(reached, move);
      if (!next) break;
      reached = next;
      line.push(next);
    }
    return line;
  }

  follow(moves: readonly string[]): Reached {
    return endOf(this.line(moves));
  }

  private extend(from: Reached, move: string): Reached | null {
    const state = this.rules.play(from.state, move);
    if (!state) return null;
    const followsPass = move === PASS;
    const last = followsPass ? from.last : { before: from.state, move };
    const written = followsPass ? from.written : this.rules.notation(from.state, move);
    const step = { state, last, written, followsPass, plies: from.plies + 1 };
    this.moves.splice(from.plies, Infinity, move);
    this.steps.splice(from.plies, Infinity, step);
    return step;
  }
}
