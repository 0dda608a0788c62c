import type { RecordProblem } from "#core/records/read";
import type { Refusal } from "#core/refusal";
import { t } from "../locales";

/** The game, the move and the cause, in the reader's language. */
export function describeFault({ game = 1, moveNumber, move, value, ...refusal }: Refusal): string {
  const problem = refusal.problem as RecordProblem;
  if (problem === "empty" || problem === "unrecognised") return t(`fault.${problem}`);
  const quoted = move ?? value;
  const place = [
    t("fault.game", game),
    moveNumber && t("fault.move", moveNumber),
    quoted && t("fault.quote", quoted),
  ];
  return `${place.filter(Boolean).join(", ")}: ${t(`fault.${problem}`)}`;
}
