import { useSignal } from "@preact/signals";
import type { Line, MoveNode, MoveTree } from "#core/games/move-tree";
import { PASS } from "#core/games/rules";

/** The reader's place in a tree of moves: on the game's own line, or off it among moves that they try. */
export interface Cursor {
  readonly line: Line;
  readonly shown: MoveNode;
  /** The last ply that `shown` shares with the line. */
  readonly linePly: number;
  readonly isAside: boolean;
  readonly hasPrevious: boolean;
  readonly hasNext: boolean;
  /** To a ply of the line, leaving any moves that were tried. */
  goTo(ply: number): void;
  show(node: MoveNode): void;
  /** Forward, or back if negative. Off the line it goes by one move, and forward as was first played. */
  walk(plies: number): void;
  play(move: string): void;
}

/** It rests at `rest`, follows that as it moves on, and goes back to it whenever `era` changes. */
export function useCursor(tree: MoveTree, line: Line, rest: MoveNode, era?: unknown): Cursor {
  const place = useSignal<{ readonly era: unknown; readonly node: MoveNode } | null>(null);
  // Read afresh, since keys can come faster than the page is drawn.
  const here = () => (place.value && place.value.era === era ? place.value.node : rest);
  const isOnLine = (node: MoveNode) => line[node.ply] === node;

  function show(node: MoveNode | null | undefined) {
    if (node) place.value = node === rest ? null : { era, node };
  }

  const goTo = (ply: number) => show(line[Math.min(Math.max(ply, 0), line.length - 1)]);

  const shown = here();
  let fork = shown;
  while (fork.parent && !isOnLine(fork)) fork = fork.parent;
  return {
    line,
    shown,
    linePly: fork.ply,
    isAside: fork !== shown,
    hasPrevious: shown.parent !== null,
    hasNext: fork === shown ? shown.ply < line.length - 1 : shown.children.size > 0,
    goTo,
    show,
    play: (move) => show(tree.play(here(), move)),

    walk(plies) {
      const node = here();
      const [next] = node.children.keys();
      if (isOnLine(node)) goTo(node.ply + plies);
      else if (plies < 0) show(node.move === PASS ? node.parent?.parent : node.parent);
      else if (next) show(tree.play(node, next));
    },
  };
}
