// A round's moves, and any others that are tried from its positions.

import { illegalMove, ok, type Refusal } from "../refusal";
import { type GameState, PASS, type Rules } from "./rules";

/** A move, and the state that it was played in. */
export interface Ply {
  readonly before: GameState;
  readonly move: string;
}

/** A position, and the way to it. The same moves always lead to the same node. */
export interface MoveNode {
  readonly parent: MoveNode | null;
  /** By move, in the order that they were first played. */
  readonly children: Map<string, MoveNode>;
  readonly state: GameState;
  /** The move that leads here, and how many do. The root has "" and 0. */
  readonly move: string;
  readonly ply: number;
  /** The last move that was not a pass, and that as people write it, or "". */
  readonly last?: Ply;
  readonly notation: string;
}

/** The nodes from the root to one of them, by ply. */
export type Line = readonly [MoveNode, ...MoveNode[]];

export const endOf = (line: Line): MoveNode => line.at(-1) ?? line[0];

export function movesTo(node: MoveNode): string[] {
  const moves = [];
  for (let at = node; at.parent; at = at.parent) moves.push(at.move);
  return moves.reverse();
}

export class MoveTree {
  private readonly root: MoveNode;
  private readonly badStart: Refusal | null;

  constructor(
    private readonly rules: Rules,
    start: string | null,
  ) {
    const first = start === null ? ok(rules.usualStart) : rules.parseStart(start);
    const state = first.ok ? first.value : rules.usualStart;
    this.root = { parent: null, children: new Map(), state, move: "", ply: 0, notation: "" };
    this.badStart = first.ok ? null : first.error;
  }

  /** Where a player's move leads, past any pass that it forces. Null if it is not legal. */
  play(from: MoveNode, move: string): MoveNode | null {
    const node = this.child(from, move);
    return node && (this.child(node, PASS) ?? node);
  }

  /** Moves as they are stored, with their passes. If one cannot be played, the line stops short. */
  follow(moves: readonly string[]): { line: Line; error: Refusal | null } {
    const line: [MoveNode, ...MoveNode[]] = [this.root];
    if (this.badStart) return { line, error: this.badStart };
    for (const move of moves) {
      const node = this.child(endOf(line), move);
      if (!node) return { line, error: illegalMove(move, line.length).error };
      line.push(node);
    }
    return { line, error: null };
  }

  /** One ply on, even if a pass must follow. Null if it is not legal. */
  child(parent: MoveNode, move: string): MoveNode | null {
    const known = parent.children.get(move);
    if (known) return known;
    const before = parent.state;
    const notation = move === PASS ? parent.notation : this.rules.notation(before, move);
    const state = this.rules.play(before, move);
    if (!state) return null;
    const last = move === PASS ? parent.last : { before, move };
    const node = { parent, children: new Map(), state, move, ply: parent.ply + 1, last, notation };
    parent.children.set(move, node);
    return node;
  }
}
