import "./link-banner.css";
import type { Session } from "../connection/session";
import { t } from "../ui/words";

/** Says when the board may be out of date. */
export function LinkBanner({ session }: { session: Session }) {
  const link = session.link.value;
  return (
    <div class="link-banner" role="status">
      {(link === "offline" || link === "refused") && <p>{t(`link.${link}`)}</p>}
      {link === "replaced" && (
        <p>
          {t("link.replaced")}{" "}
          <button type="button" onClick={() => session.open()}>
            {t("link.useThisTab")}
          </button>
        </p>
      )}
    </div>
  );
}
