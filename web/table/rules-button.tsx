import { faCircleQuestion } from "@fortawesome/free-solid-svg-icons";
import { useState } from "preact/hooks";
import type { Presenter } from "../games/face";
import { t } from "../i18n/t";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";

export function RulesButton({ game }: { game: Presenter }) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button type="button" class="button quiet" onClick={() => setIsOpen(true)}>
        <Icon shape={faCircleQuestion} />
        {t("rules.button")}
      </button>
      {isOpen && (
        <Dialog heading={game.title} dismiss={t("app.close")} onClose={() => setIsOpen(false)}>
          <p>{game.summary}</p>
        </Dialog>
      )}
    </>
  );
}
