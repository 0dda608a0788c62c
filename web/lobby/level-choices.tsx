import { remembered } from "../browser/storage";
import { LEVELS, type Level } from "../engine/levels";
import { t } from "../locales";
import { Choices } from "../ui/choices";

/** The one that the reader last chose. */
export const usualLevel = remembered<Level>("level", 2);

export function LevelChoices({ level, onChoose }: { level: Level; onChoose?(level: Level): void }) {
  function choose(chosen: Level) {
    usualLevel.value = chosen;
    onChoose?.(chosen);
  }

  return (
    <Choices<Level>
      label={t("computer.level")}
      values={LEVELS}
      labelOf={String}
      isChosen={(value) => value === level}
      onChoose={choose}
      note={`${t(`computer.name.${level}`)}. ${t(`computer.level.${level}`)}`}
    />
  );
}
