import { t } from "../../locales";
import { TroubleNote } from "../../ui/trouble";
import type { TableProps } from "../controls";
import { reasonOf, verdictOf } from "../result";
import { MoveGrid } from "./move-grid";

export function MoveList({ situation, controls, onChosen }: TableProps & { onChosen?(): void }) {
  const { history } = controls;
  const { line, shown, round } = history;

  function choose(ply: number) {
    history.goTo(ply);
    onChosen?.();
  }

  return (
    <div class="moves">
      {situation.match.round > 1 && <RoundChoice situation={situation} controls={controls} />}
      <TroubleNote trouble={history.trouble} />
      <MoveGrid line={line} shown={shown} onChoose={choose}>
        {round.outcome && history.number < situation.match.round && (
          <p class="hint">
            <strong>{verdictOf(situation, round.outcome)}.</strong>{" "}
            {reasonOf(situation, history, round.outcome)}
          </p>
        )}
      </MoveGrid>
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
