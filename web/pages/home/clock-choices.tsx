import type { ClockSetting } from "#core/match/match";
import { t } from "../../locales";
import { Choices } from "../../ui/choices";
import { describeClock } from "../../ui/time";

const live = (minutes: number, increment: number) => ({ seconds: minutes * 60, increment });

const USUAL = { none: null, live: live(10, 5), days: { days: 3 } };
const OFFERED = {
  live: [live(1, 0), live(3, 2), live(5, 3), USUAL.live, live(15, 10), live(30, 20)],
  days: [{ days: 1 }, USUAL.days, { days: 7 }, { days: 14 }],
};

interface Props {
  readonly clock: ClockSetting | null;
  onChange(clock: ClockSetting | null): void;
}

export function ClockChoices({ clock, onChange }: Props) {
  const kind = clock ? ("days" in clock ? "days" : "live") : "none";
  return (
    <>
      <Choices
        label={t("home.clock")}
        values={["none", "live", "days"] as const}
        labelOf={(value) => t(`home.clock.${value}`)}
        isChosen={(value) => value === kind}
        onChoose={(value) => onChange(USUAL[value])}
      />
      {clock && kind !== "none" && (
        <Choices<ClockSetting>
          label={describeClock(clock)}
          values={OFFERED[kind]}
          labelOf={(value) =>
            "days" in value ? String(value.days) : `${value.seconds / 60}+${value.increment}`
          }
          isChosen={(value) => value === clock}
          onChoose={onChange}
        />
      )}
    </>
  );
}
