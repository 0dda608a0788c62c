import { useEffect, useState } from "preact/hooks";
import type { Presenter } from "../games/face";
import { t } from "../i18n/t";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import type { TableProps } from "./controls";

async function load(game: Presenter) {
  const [module, lessons] = await Promise.all([import("./sheets/sheets"), game.lessons()]);
  return { ...module, lessons };
}

/**
 * The dialogs, and the moves and chat beside a large board. They are a download of their own,
 * so that the board does not wait for them, and play goes on if they cannot be had.
 */
export function Extras({ situation, controls }: TableProps) {
  const { sheet, isRoomy } = controls;
  const [module, setModule] = useState<Awaited<ReturnType<typeof load>> | "failed" | null>(null);
  useEffect(() => {
    load(situation.game).then(setModule, () => setModule("failed"));
  }, []);

  if (module === "failed") {
    return (
      sheet.value && (
        <Dialog heading={t("failure.heading")} onClose={() => (sheet.value = null)}>
          <p>{t("failure.text")}</p>
          <Button look="primary" onClick={() => location.reload()}>
            {t("app.reload")}
          </Button>
        </Dialog>
      )
    );
  }
  return (
    module && (
      <>
        {isRoomy && situation.match.seats[1] && (
          <module.Drawer situation={situation} controls={controls} />
        )}
        <module.OpenSheet
          key={sheet.value}
          lessons={module.lessons}
          situation={situation}
          controls={controls}
        />
      </>
    )
  );
}
