import "./move-list.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { TroubleNote } from "../../ui/trouble";
import type { TableProps } from "../controls";
import type { Reached } from "../replay";
import { reasonOf, verdictOf } from "../result";
import { t } from "./words";

export function MoveList({ situation, controls, onChosen }: TableProps & { onChosen?(): void }) {
  const { history } = controls;
  const { line, shown, round } = history;
  const list = useRef<HTMLDivElement>(null);
  // After the dialog that may hold it has opened, and so has a size.
  useLayoutEffect(() => {
    queueMicrotask(() => {
      const sought = list.current?.querySelector("[aria-current]");
      sought?.scrollIntoView({ block: "center" });
    });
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
        onClick={() => {
          history.goTo(step.plies);
          onChosen?.();
        }}
      >
        {step.followsPass ? t("moves.pass") : step.written}
      </button>
    ) : (
      <span />
    );

  return (
    <div class="moves">
      {situation.match.round > 1 && <RoundChoice situation={situation} controls={controls} />}
      <TroubleNote trouble={history.trouble} />
      <div ref={list} class="scroller">
        {rowCount === 0 && <p class="hint">{t("moves.none")}</p>}
        <ol>
          {Array.from({ length: rowCount }, (_, row) => (
            <li key={row}>
              <span>{row + 1}</span>
              {cell(line[2 * row + 1 - skipped])}
              {cell(line[2 * row + 2 - skipped])}
            </li>
          ))}
        </ol>
        {round.outcome && history.number < situation.match.round && (
          <p class="hint">
            <strong>{verdictOf(situation, round.outcome)}.</strong>{" "}
            {reasonOf(situation, history, round.outcome)}
          </p>
        )}
      </div>
    </div>
  );
}

function RoundChoice({ situation: { match }, controls: { history } }: TableProps) {
  return (
    <select
      class="field"
      aria-label={t("moves.roundLabel")}
      value={history.number}
      onChange={({ currentTarget }) => history.openRound(Number(currentTarget.value))}
    >
      {Array.from({ length: match.round }, (_, index) => match.round - index).map((number) => (
        <option key={number} value={number}>
          {t(number === match.round ? "moves.latestRound" : "moves.round", number)}
        </option>
      ))}
    </select>
  );
}
