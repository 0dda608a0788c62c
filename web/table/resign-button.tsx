import { faFlag } from "@fortawesome/free-solid-svg-icons";
import { useState } from "preact/hooks";
import { t } from "../i18n/t";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";

interface Props {
  readonly opponent: string;
  readonly isDisabled: boolean;
  onResign(): void;
}

export function ResignButton({ opponent, isDisabled, onResign }: Props) {
  const [isAsking, setIsAsking] = useState(false);

  function resign() {
    setIsAsking(false);
    onResign();
  }

  return (
    <>
      <button
        type="button"
        class="button quiet"
        disabled={isDisabled}
        onClick={() => setIsAsking(true)}
      >
        <Icon shape={faFlag} />
        {t("resign.button")}
      </button>
      {isAsking && (
        <Dialog
          heading={t("resign.heading")}
          dismiss={t("resign.keepPlaying")}
          confirm={
            <button type="button" class="button danger" onClick={resign}>
              {t("resign.button")}
            </button>
          }
          onClose={() => setIsAsking(false)}
        >
          <p>{t("resign.text", opponent)}</p>
        </Dialog>
      )}
    </>
  );
}
