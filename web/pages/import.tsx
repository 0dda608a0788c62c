import "./import.css";
import { Importer } from "../files/import-form";
import { closeFile, importing } from "../files/importing";
import { t } from "../locales";
import { Button } from "../ui/button";
import { Sheet } from "../ui/page";

export default function ImportPage() {
  const now = importing.value;
  const closing = now.state !== "waiting" && (
    <Button look="link" onClick={() => closeFile()}>
      {now.state === "reading" ? t("app.cancel") : t("open.another")}
    </Button>
  );
  return (
    <Sheet kind="import-page" heading={t("open.heading")} aside={closing}>
      <Importer />
    </Sheet>
  );
}
