import "./link-banner.css";
import type { Session } from "../connection/session";
import { t } from "../locales";

/** Says when the board may be out of date. */
export function LinkBanner({ session }: { session: Session }) {
  const link = session.link.value;
  return (
    <div class="link-banner" role="status">
      {(link === "offline" || link === "refused") && <p>{t(`connection.${link}`)}</p>}
      {link === "replaced" && (
        <p>
          {t("connection.replaced")}{" "}
          <button type="button" onClick={() => session.open()}>
            {t("connection.useThisTab")}
          </button>
        </p>
      )}
    </div>
  );
}
