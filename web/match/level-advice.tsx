// After a few results in a row against the computer, the next level is suggested.

import { useMemo } from "preact/hooks";
import { jsonSlot } from "../browser/storage";
import { LEVELS, type Level } from "../engine/levels";
import { usualLevel } from "../lobby/level-choices";
import { t } from "../locales";
import type { Computer, Snapshot } from "../session/session";
import { Button } from "../ui/button";
import { Fresh } from "../ui/fresh";

const IN_A_ROW = 3;

interface Result {
  /** Its match and round, so that a reload or a takeback counts it once. */
  readonly of: string;
  readonly level: Level;
  /** 1 for a win, -1 for a loss. */
  readonly step: number;
}

/** The latest of this game, with the round that has just ended. */
function noteResult({ id, game, round, outcome, you }: Snapshot, level: Level): readonly Result[] {
  const kept = jsonSlot<readonly Result[]>("localStorage", `results.${game}`);
  const of = `${id} ${round}`;
  const step = outcome?.winner === null ? 0 : outcome?.winner === you ? 1 : -1;
  const earlier = kept.read() ?? [];
  if (earlier.some((result) => result.of === of && result.step === step)) return earlier;
  const results = [...earlier.filter((result) => result.of !== of), { of, level, step }].slice(
    -IN_A_ROW,
  );
  kept.write(results);
  return results;
}

interface Props {
  readonly match: Snapshot;
  readonly computer: Computer;
  onTaken(): void;
}

export function LevelAdvice({ match, computer, onTaken }: Props) {
  const { level } = computer;
  const results = useMemo(() => noteResult(match, level), [match.turn]);
  const steps = results.reduce(
    (sum, result) => sum + (result.level === level ? result.step : 0),
    0,
  );
  const next = LEVELS.find((each) => each === level + steps / IN_A_ROW && each !== level);
  if (!next) return null;
  return (
    <Fresh as="p" class="tips">
      <span>{t(steps > 0 ? "computer.streak.won" : "computer.streak.lost", IN_A_ROW)}</span>
      <Button
        look="link"
        onClick={() => {
          usualLevel.value = next;
          computer.setLevel(next);
          onTaken();
        }}
      >
        {t("computer.try", t(`computer.name.${next}`))}
      </Button>
    </Fresh>
  );
}
