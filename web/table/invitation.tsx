import "./invitation.css";
import { faQrcode, faShareNodes } from "@fortawesome/free-solid-svg-icons";
import { useState } from "preact/hooks";
import { t } from "../i18n/t";
import { Button } from "../ui/button";
import { CopyableLink } from "../ui/copyable-link";
import { Dialog } from "../ui/dialog";
import { QrCode } from "../ui/qr-code";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

export const linkTo = (matchId: string): string => `${location.origin}/m/${matchId}`;

export function Invitation({ matchId, gameTitle }: { matchId: string; gameTitle: string }) {
  const url = linkTo(matchId);
  const [showsQr, setShowsQr] = useState(false);
  return (
    <div class="invitation">
      <CopyableLink url={url} label={t("invite.link")} copyLabel={t("invite.copy")} look="primary">
        {(share) => (
          <>
            {"share" in navigator && (
              <Button
                icon={faShareNodes}
                onClick={() => share(t("invite.shareText", gameTitle), url)}
              >
                {t("invite.share")}
              </Button>
            )}
            <Button icon={faQrcode} onClick={() => setShowsQr(true)}>
              {t("invite.qr")}
            </Button>
          </>
        )}
      </CopyableLink>
      {LOOPBACK.includes(location.hostname) && <p class="hint">{t("invite.local")}</p>}
      {showsQr && (
        <Dialog heading={t("invite.qrHeading")} onClose={() => setShowsQr(false)}>
          <QrCode text={url} label={t("invite.qrLabel")} />
        </Dialog>
      )}
    </div>
  );
}
