import "./invitation.css";
import { faQrcode, faShareNodes } from "@fortawesome/free-solid-svg-icons";
import { t } from "../locales";
import { Button } from "../ui/button";
import { CopyableLink } from "../ui/copyable-link";
import type { TableProps } from "./controls";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

export const linkTo = (matchId: string): string => `${location.origin}/m/${matchId}`;

export function Invitation({ situation: { game, match }, controls }: TableProps) {
  const url = linkTo(match.id);
  return (
    <div class="invitation">
      <CopyableLink url={url} label={t("invite.link")} copyLabel={t("invite.copy")} look="primary">
        {(share) => (
          <>
            {"share" in navigator && (
              <Button
                icon={faShareNodes}
                onClick={() => share(t("invite.shareText", game.title), url)}
              >
                {t("invite.share")}
              </Button>
            )}
            <Button icon={faQrcode} onClick={() => (controls.sheet.value = "qr")}>
              {t("invite.qr")}
            </Button>
          </>
        )}
      </CopyableLink>
      {LOOPBACK.includes(location.hostname) && <p class="hint">{t("invite.local")}</p>}
    </div>
  );
}
