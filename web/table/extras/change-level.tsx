import { LevelChoices } from "../../computer/level-choices";
import { t } from "../../locales";
import { Dialog } from "../../ui/dialog";
import type { SheetProps } from "./sheet-props";

export function ChangeLevel({ situation: { session }, onClose }: SheetProps) {
  const { computer } = session;
  if (!computer) return null;
  return (
    <Dialog heading={t("computer.level.change")} onClose={onClose}>
      <LevelChoices level={computer.level} onChoose={(level) => computer.setLevel(level)} />
    </Dialog>
  );
}
