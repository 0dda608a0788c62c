import { useEffect } from "preact/hooks";
import { t } from "../i18n/t";

export function useTitle(page?: string): void {
  useEffect(() => {
    document.title = page ? t("app.title", page) : t("app.name");
  }, [page]);
}
