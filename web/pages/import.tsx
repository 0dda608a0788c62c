import "./import.css";
import { Importer } from "../files/import-form";
import { closeFile, importing } from "../files/importing";
import { t } from "../locales";
import { Button } from "../ui/button";
import { Headline, useTitle, Wordmark } from "../ui/page";

export default function ImportPage() {
  const now = importing.value;
  useTitle(t("open.heading"));
  return (
    <div class="import-page">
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
        <Importer />
      </main>
    </div>
  );
}
