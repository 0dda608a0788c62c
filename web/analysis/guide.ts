// Stepping through a line that the computer gives, and coming back to where it began.

import { useSignal } from "@preact/signals";
import { type MoveNode, type MoveTree, movesTo } from "#core/games/move-tree";
import type { Cursor } from "./cursor";

export interface Guide {
  /** A node for each of its moves. */
  readonly nodes: readonly MoveNode[];
  /** What the line shows. */
  readonly text: string;
}

/** Within a guide it walks by that, even where the game itself went the same way for a while. */
export interface GuidedCursor extends Cursor {
  readonly guide: Guide | null;
  enter(guide: Guide): void;
  leave(): void;
}

/** The nodes that these moves lead through. */
export const nodesAfter = (tree: MoveTree, from: MoveNode, moves: readonly string[]): MoveNode[] =>
  tree.follow([...movesTo(from), ...moves]).line.slice(from.ply + 1);

/** `cursor` waits where the reader entered the guide. */
export function useGuidedCursor(tree: MoveTree, cursor: Cursor): GuidedCursor {
  const place = useSignal<{ readonly guide: Guide; readonly node: MoveNode } | null>(null);
  const leave = () => (place.value = null);

  function stepTo(guide: Guide, step: number) {
    const node = guide.nodes[Math.min(step, guide.nodes.length - 1)];
    place.value = node ? { guide, node } : null;
  }

  function show(node: MoveNode) {
    const guide = place.value?.guide;
    if (guide?.nodes.includes(node)) return stepTo(guide, guide.nodes.indexOf(node));
    leave();
    cursor.show(node);
  }

  const shown = place.value?.node ?? cursor.shown;
  const guide = place.value?.guide ?? null;
  return {
    ...cursor,
    ...(guide && {
      shown,
      isAside: true,
      hasPrevious: true,
      hasNext: shown !== guide.nodes.at(-1),
    }),
    guide,
    show,
    leave,
    enter: (entered) => stepTo(entered, 0),

    goTo(ply) {
      leave();
      cursor.goTo(ply);
    },

    walk(plies) {
      const now = place.value;
      if (now) stepTo(now.guide, now.guide.nodes.indexOf(now.node) + plies);
      else cursor.walk(plies);
    },

    play(move) {
      const next = place.value && tree.play(place.value.node, move);
      if (next) show(next);
      else cursor.play(move);
    },
  };
}
