import { type GameState, PASS, type Rules } from "../../worker/core/games/rules";
import type { Ply } from "../games/face";

export interface Reached {
  readonly state: GameState;
  /** The last move that was not a pass. */
  readonly last?: Ply;
  /** The side to move has just been passed back to. */
  readonly followsPass: boolean;
  /** How many moves lead here. */
  readonly plies: number;
}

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
    this.opening = { state, followsPass: false, plies: 0 };
  }

  /** Where the moves lead. It stops before one that is not legal. */
  follow(moves: readonly string[]): Reached {
    let reached = this.opening;
    for (const [ply, move] of moves.entries()) {
      const known = this.moves[ply] === move ? this.steps[ply] : undefined;
      const next = known ?? this.extend(reached, move);
      if (!next) break;
      reached = next;
    }
    return reached;
  }

  private extend(from: Reached, move: string): Reached | null {
    const state = this.rules.play(from.state, move);
    if (!state) return null;
    const followsPass = move === PASS;
    const last = followsPass ? from.last : { before: from.state, move };
    const step = { state, last, followsPass, plies: from.plies + 1 };
    this.moves.splice(from.plies, Infinity, move);
    this.steps.splice(from.plies, Infinity, step);
    return step;
  }
}
