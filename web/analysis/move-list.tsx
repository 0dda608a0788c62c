import "./move-list.css";
import { faChevronLeft, faChevronRight } from "@fortawesome/free-solid-svg-icons";
import type { ComponentChildren, TargetedKeyboardEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../locales";
import { Button } from "../ui/button";
import type { Line, Reached } from "./cursor";

interface Props {
  readonly line: Line;
  readonly shown: Reached;
  onChoose(ply: number): void;
  /** Written after the move that leads to this ply. */
  remarkAt?(ply: number): ComponentChildren;
  /** Below the last move. */
  readonly children?: ComponentChildren;
}

const ARROWS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -2,
  ArrowDown: 2,
};

function moveFocus(event: TargetedKeyboardEvent<HTMLElement>): void {
  const step = !event.shiftKey && ARROWS[event.key];
  if (!step) return;
  event.preventDefault();
  event.stopPropagation();
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  buttons[buttons.findIndex((button) => button.matches(":focus")) + step]?.focus();
}

/** A line's moves in two columns, scrolled to the one that is shown. */
export function MoveGrid({ line, shown, onChoose, remarkAt, children }: Props) {
  const list = useRef<HTMLDivElement>(null);
  // Once it has a size, and again if a result or an offer takes some of its room.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() =>
      list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "center" }),
    );
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, [shown]);

  // A round from a given position may open with the second side's move.
  const skipped = line[0].state.side;
  const rowCount = line.length === 1 ? 0 : Math.ceil((line.length - 1 + skipped) / 2);
  const cell = (step: Reached | undefined) =>
    step?.plies ? (
      <button
        type="button"
        // One tab stop, however long the game.
        tabIndex={step.plies === Math.max(shown.plies, 1) ? 0 : -1}
        aria-current={step === shown || undefined}
        onClick={() => onChoose(step.plies)}
      >
        {step.followsPass ? t("moves.pass") : step.written}
        {remarkAt?.(step.plies)}
      </button>
    ) : (
      <span />
    );

  return (
    <div ref={list} class="scroller">
      {rowCount === 0 && <p class="hint">{t("moves.none")}</p>}
      <ol onKeyDown={moveFocus}>
        {Array.from({ length: rowCount }, (_, row) => (
          <li key={row}>
            <span>{row + 1}</span>
            {cell(line[2 * row + 1 - skipped])}
            {cell(line[2 * row + 2 - skipped])}
          </li>
        ))}
      </ol>
      {children}
    </div>
  );
}

export interface Steps {
  readonly isAtStart: boolean;
  readonly isAtEnd: boolean;
  step(plies: number): void;
}

export function Stepper({ isAtStart, isAtEnd, step }: Steps) {
  return (
    <>
      <Button look="tool" icon={faChevronLeft} disabled={isAtStart} onClick={() => step(-1)}>
        {t("tool.previous")}
      </Button>
      <Button look="tool" icon={faChevronRight} disabled={isAtEnd} onClick={() => step(1)}>
        {t("tool.next")}
      </Button>
    </>
  );
}
