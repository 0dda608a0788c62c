import type { TargetedKeyboardEvent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Cell, cellAt, makeCell } from "../../worker/core/games/cell";
import type { Layout } from "./layout";
import type { Selection } from "./selection";

const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The grid is one tab stop, its cursor. Arrows move that, and Enter or Space clicks it. */
export function useKeyboard(layout: Layout, selection: Selection) {
  const middle = Math.floor(layout.size / 2) - 1;
  const [cursor, setCursor] = useState<Cell>(cellAt(middle, middle));

  useEffect(() => {
    const dropOnEscape = ({ key }: KeyboardEvent) => key === "Escape" && selection.drop();
    addEventListener("keydown", dropOnEscape);
    return () => removeEventListener("keydown", dropOnEscape);
  }, [selection]);

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) {
      const [right, down] = arrow;
      const next = layout.cellAt(layout.columnOf(cursor) + right, layout.rowOf(cursor) + down);
      const selector = `[data-cell="${makeCell(next ?? cursor)}"]`;
      event.currentTarget.querySelector<HTMLElement>(selector)?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      selection.activate(cursor);
    } else {
      return;
    }
    event.preventDefault();
  }

  return { cursor, setCursor, onKeyDown };
}
