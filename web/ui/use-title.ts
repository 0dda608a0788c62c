import { useEffect } from "preact/hooks";
import { t } from "../locales";

/** With a `call`, the tab's title starts with it and its icon has a dot, to be seen from afar. */
export function useTitle(page?: string, call?: string | false): void {
  useEffect(() => {
    const title = page ? t("app.title", page) : t("app.name");
    document.title = call ? `${call} ${page ?? title}` : title;
    const icon = document.querySelector("link[rel=icon]");
    icon?.setAttribute("href", call ? "/icon-waiting.svg" : "/icon.svg");
  }, [page, call]);
}
