import "./import.css";
import { useEffect } from "preact/hooks";
import { FileForm, GameChoice } from "../files/import-form";
import { closeFile, importing, useFileDrop } from "../files/importing";
import { t } from "../locales";
import { Button } from "../ui/button";
import { Headline, useTitle, Wordmark } from "../ui/page";

export function Page() {
  const isHeld = useFileDrop();
  const now = importing.value;
  useTitle(t("open.heading"));
  // A refusal is not kept for the next visit.
  useEffect(() => () => void (importing.value.state === "waiting" && closeFile()), []);
  return (
    <div class="opening">
      <header>
        <Wordmark />
        {now.state !== "waiting" && (
          <Button look="link" onClick={() => closeFile()}>
            {now.state === "reading" ? t("app.cancel") : t("open.another")}
          </Button>
        )}
      </header>
      <main>
        <Headline>{t("open.heading")}</Headline>
        {now.state === "waiting" && (
          <>
            <p>{t("open.lead")}</p>
            <FileForm isHeld={isHeld} fault={now.fault} />
          </>
        )}
        {now.state === "reading" && (
          <label>
            <span>{t("open.reading", now.count)}</span>
            <progress />
          </label>
        )}
        {now.state === "choosing" && <GameChoice games={now.games} />}
      </main>
    </div>
  );
}
