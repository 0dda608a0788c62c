// The ways back for someone who is not in their seat, and for the friend who is left waiting.

import { useCreation } from "../../connection/use-creation";
import { t } from "../../locales";
import { PRIVATE_PATH } from "../../paths";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { TroubleNote } from "../../ui/trouble";
import { SeatButtons } from "./seat-buttons";
import type { SheetProps } from "./sheet-props";

export function Recover({ situation, onClose }: SheetProps) {
  const { match } = situation;
  const { continueMatch, isCreating, trouble } = useCreation();
  return (
    <Dialog heading={t("recover.heading")} onClose={onClose}>
      <p>{t(match.seats[1] ? "recover.watching" : "recover.invited")}</p>
      <a class="button primary" href={PRIVATE_PATH}>
        {t("recover.paste")}
      </a>
      {match.seats[1] && (
        <>
          <p class="hint">{t("recover.lost")}</p>
          <SeatButtons
            situation={situation}
            disabled={isCreating}
            onChoose={(seat) => continueMatch(match.id, { seat })}
          />
        </>
      )}
      <TroubleNote trouble={trouble} />
    </Dialog>
  );
}

export function Continue({ situation: { match }, onClose }: SheetProps) {
  const { continueMatch, isCreating, trouble } = useCreation();
  return (
    <Dialog heading={t("continue.heading")} onClose={onClose}>
      <p>{t("continue.text")}</p>
      <Button look="primary" disabled={isCreating} onClick={() => continueMatch(match.id, {})}>
        {t("continue.yes")}
      </Button>
      <TroubleNote trouble={trouble} />
    </Dialog>
  );
}
