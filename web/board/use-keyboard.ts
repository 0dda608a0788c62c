import { useRef, useState } from "preact/hooks";
import { type Cell, cellAt, makeCell } from "#core/games/cell";
import { usePageKeys } from "../ui/keys";
import type { Layout } from "./layout";
import type { Selection } from "./selection";

const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * The grid is one tab stop, its cursor. Arrows move that, and Enter or Space clicks it. From
 * anywhere else on the page, the first arrow brings focus to the cursor.
 */
export function useKeyboard(layout: Layout, selection: Selection) {
  const middle = Math.floor(layout.size / 2) - 1;
  const [tabStop, setTabStop] = useState<Cell>(cellAt(middle, middle));
  // Keys can come faster than the board is drawn.
  const cursor = useRef(tabStop);
  const grid = useRef<HTMLDivElement>(null);

  function setCursor(cell: Cell) {
    cursor.current = cell;
    setTabStop(cell);
  }

  usePageKeys((key, { shiftKey, repeat }) => {
    const focused = document.activeElement;
    const isOnGrid = grid.current?.contains(focused);
    const arrow = shiftKey ? undefined : ARROWS[key];
    const isClick = (key === "Enter" || key === " ") && (isOnGrid || focused?.matches("body, h1"));
    if ((!arrow && !isClick) || selection.choices.value.length > 0) return false;

    const at = cursor.current;
    const [right, down] = (isOnGrid && arrow) || [0, 0];
    const next = layout.cellAt(layout.columnOf(at) + right, layout.rowOf(at) + down) ?? at;
    grid.current?.querySelector<HTMLElement>(`[data-cell="${makeCell(next)}"]`)?.focus();
    if (isClick && isOnGrid && !repeat) selection.activate(at);
    return true;
  });

  return { grid, tabStop, setCursor };
}
