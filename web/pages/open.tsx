import "./open.css";
import { useEffect } from "preact/hooks";
import { FileForm } from "../files/file-form";
import { GameChoice } from "../files/game-choice";
import { closeFile, opening } from "../files/opening";
import { useFileDrop } from "../files/use-file-drop";
import { t } from "../locales";
import { Button } from "../ui/button";
import { Headline } from "../ui/headline";
import { useTitle } from "../ui/use-title";
import { Wordmark } from "../ui/wordmark";

export function Page() {
  const isHeld = useFileDrop();
  const now = opening.value;
  useTitle(t("open.heading"));
  // A refusal is not kept for the next visit.
  useEffect(() => () => void (opening.value.state === "waiting" && closeFile()), []);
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
