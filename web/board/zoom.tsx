// Pinching and panning a board whose cells are small for a finger.
import "./zoom.css";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

const SMALLEST_BOARD = 15;
const FEWEST_CELLS = 7;
/** In pixels. Less than this is an unsteady tap. */
const PAN_DISTANCE = 10;

const clamp = (value: number, least: number, most: number) =>
  Math.min(Math.max(value, least), most);

export class Zoom {
  /** The part in sight, in cells: its top left corner and its width. */
  readonly sight;
  readonly isAllowed;
  readonly field: { current: HTMLDivElement | null } = { current: null };
  /** The latest press became a pinch or a pan, so it is no tap. */
  didMove = false;
  private readonly fingers = new Map<number, PointerEvent>();
  /** How things stood when the fingers took hold. */
  private start;

  constructor(readonly size: number) {
    this.isAllowed = size >= SMALLEST_BOARD;
    this.sight = signal({ left: 0, top: 0, span: size });
    this.start = this.grip();
  }

  /** Whether this pointer may yet turn out to pinch or pan. */
  watches(event: PointerEvent): boolean {
    return this.isAllowed && event.pointerType === "touch";
  }

  /** Brings a cell into sight, with its neighbours, unless all of it is there already. */
  reveal(column: number, row: number): void {
    const { left, top, span } = this.sight.peek();
    const edgeFor = (at: number, edge: number) =>
      at >= edge && at + 1 <= edge + span ? edge : clamp(edge, at + 2 - span, at - 1);
    this.show(edgeFor(column, left), edgeFor(row, top), span);
    this.start = this.grip();
  }

  private readonly lift = (event: PointerEvent) => {
    this.fingers.delete(event.pointerId);
    this.start = this.grip();
  };

  readonly handlers = {
    onPointerDown: (event: PointerEvent) => {
      // A first finger means that no other is down, even if its lifting went unheard.
      if (event.isPrimary) this.fingers.clear();
      if (this.watches(event)) this.fingers.set(event.pointerId, event);
      this.didMove = this.fingers.size > 1;
      this.start = this.grip();
    },

    onPointerMove: (event: PointerEvent) => {
      const box = this.field.current?.getBoundingClientRect();
      if (!box || !this.fingers.has(event.pointerId)) return;
      this.fingers.set(event.pointerId, event);
      const [from, to] = [this.start, this.grip()];
      this.didMove ||= Math.hypot(to.x - from.x, to.y - from.y) > PAN_DISTANCE;
      if (!this.didMove) return;
      const span = clamp((from.span * from.spread) / to.spread, FEWEST_CELLS, this.size);
      // What was between the fingers stays between them.
      this.show(
        from.left + ((from.x - box.x) * from.span - (to.x - box.x) * span) / box.width,
        from.top + ((from.y - box.y) * from.span - (to.y - box.y) * span) / box.width,
        span,
      );
    },

    onPointerUp: this.lift,
    onPointerCancel: this.lift,
  };

  /** The sight, with the middle of the first two fingers and how far apart they are. */
  private grip() {
    const [one = { x: 0, y: 0 }, two = one] = this.fingers.values();
    return {
      ...this.sight.peek(),
      x: (one.x + two.x) / 2,
      y: (one.y + two.y) / 2,
      spread: Math.hypot(one.x - two.x, one.y - two.y) || 1,
    };
  }

  private show(left: number, top: number, span: number): void {
    const most = this.size - span;
    this.sight.value = { left: clamp(left, 0, most), top: clamp(top, 0, most), span };
  }
}

interface ZoomedProps {
  readonly zoom: Zoom;
  /** Coordinates follow the cells, but keep their size. */
  readonly part: "cells" | "ranks" | "files";
  readonly children: ComponentChildren;
}

/** It alone is drawn again as the fingers move. */
export function Zoomed({ zoom: { sight, size }, part, children }: ZoomedProps) {
  const { left, top, span } = sight.value;
  const percent = (cells: number) => `${(100 * cells) / span}%`;
  const [x, y] = [percent(-left), percent(-top)];
  const style = {
    // Laying the cells out afresh would take a whole frame.
    cells: { transform: `translate(${x}, ${y}) scale(${size / span})` },
    ranks: { top: y, height: percent(size) },
    files: { left: x, width: percent(size) },
  }[part];
  const isZoomed = span < size;
  return (
    <div class="zoom" data-zoomed={isZoomed || undefined}>
      <div style={isZoomed ? style : undefined}>{children}</div>
    </div>
  );
}
