import { useSignal } from "@preact/signals";
import { endOf, type Line, type MoveNode, type MoveTree } from "#core/games/move-tree";
import { PASS } from "#core/games/rules";

/** The reader's place in a tree of moves: on the game's own line, or off it among moves that they try. */
export interface Cursor {
  readonly line: Line;
  readonly shown: MoveNode;
  /** The last ply that `shown` shares with the line. */
  readonly linePly: number;
  readonly isAside: boolean;
  /** To a ply of the line, leaving any moves that were tried. */
  goTo(ply: number): void;
  /** Forward, or back if negative. Off the line it only goes back, by one move. */
  walk(plies: number): void;
  play(move: string): void;
}

/**
 * It rests at one end of the line, and goes back there whenever `era` changes. At the far end, it
 * follows the moves that are added.
 */
export function useCursor(
  tree: MoveTree,
  line: Line,
  restsAt: "start" | "end",
  era?: unknown,
): Cursor {
  const place = useSignal<{ readonly era: unknown; readonly node: MoveNode } | null>(null);
  const rest = restsAt === "start" ? line[0] : endOf(line);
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
    goTo,
    play: (move) => show(tree.play(here(), move)),

    walk(plies) {
      const node = here();
      if (isOnLine(node)) goTo(node.ply + plies);
      else if (plies < 0) show(node.move === PASS ? node.parent?.parent : node.parent);
    },
  };
}
