import "./mark-choice.css";
import { other } from "#core/games/rules";
import { t } from "../locales";
import type { Situation } from "./situation";

export const mayChooseMark = ({ game, match, reached, plays }: Situation): boolean =>
  game.rules.marks === "chosen" &&
  match.round === 1 &&
  reached.plies === 0 &&
  !match.outcome &&
  plays.includes(match.firstSeat);

export function MarkChoice({ situation: { game, match, act } }: { situation: Situation }) {
  const worn = match.marks[match.firstSeat];
  return (
    <fieldset class="mark-choice" aria-label={t("mark.label")}>
      {([0, 1] as const).map((mark) => {
        const { name, piece } = game.sides[worn === 0 ? mark : other(mark)];
        return (
          <button
            key={mark}
            type="button"
            aria-label={t("mark.choose", name)}
            title={t("mark.choose", name)}
            aria-pressed={mark === worn}
            onClick={() => act({ type: "mark", mark })}
          >
            <game.Piece letter={piece} />
          </button>
        );
      })}
    </fieldset>
  );
}
