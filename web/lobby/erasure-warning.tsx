import { useEffect, useState } from "preact/hooks";
import { isInstalled, isWebKit } from "../browser/platform";
import { t } from "../locales";

/** Safari erases a site's storage after a week's use without a visit, unless it has promised not to. */
export function ErasureWarning() {
  const [isPersisted, setIsPersisted] = useState(false);
  useEffect(() => void navigator.storage?.persisted?.().then(setIsPersisted, console.warn), []);
  if (!isWebKit() || isInstalled() || isPersisted) return null;
  return <p class="hint">{t("list.mayBeErased")}</p>;
}
