// The reader's place in a review outlasts a reload, and a visit to another page.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { endOf, type MoveNode, type MoveTree, movesTo } from "#core/games/move-tree";
import { jsonSlot } from "../browser/storage";

const kept = jsonSlot<{ visit: number; moves: string[] }>("sessionStorage", "review");

/**
 * Names this entry of the browser's history, so that a review opened afresh begins at its start.
 * The place itself is not kept there, since Safari refuses changes as fast as a held key makes them.
 */
function nameVisit(): number {
  const visit: number = history.state?.visit ?? Math.random();
  history.replaceState({ visit }, "");
  return visit;
}

export function keptPlace(tree: MoveTree): MoveNode {
  const place = kept.read();
  return endOf(tree.follow(place && place.visit === history.state?.visit ? place.moves : []).line);
}

export function useKeepPlace(shown: MoveNode): void {
  const visit = useMemo(nameVisit, []);
  useLayoutEffect(() => void kept.write({ visit, moves: movesTo(shown) }), [shown]);
}
