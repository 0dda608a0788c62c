import "./link-banner.css";
import type { OnlineMatch } from "../connection/online-match";
import { t } from "../i18n/t";

/** Says when the board may be out of date. */
export function LinkBanner({ session }: { session: OnlineMatch }) {
  const link = session.link.value;
  return (
    <div class="link-banner" role="status">
      {link === "offline" && <p>{t("link.offline")}</p>}
      {link === "replaced" && (
        <p>
          {t("link.replaced")}{" "}
          <button type="button" onClick={() => session.reconnect()}>
            {t("link.useThisTab")}
          </button>
        </p>
      )}
    </div>
  );
}
