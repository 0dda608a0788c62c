import "./invitation.css";
import { faCheck, faCopy, faQrcode, faShareNodes } from "@fortawesome/free-solid-svg-icons";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n/t";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { QrCode } from "./qr-code";

const COPIED_FOR_MS = 2500;
const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

export function Invitation({ matchId, gameTitle }: { matchId: string; gameTitle: string }) {
  const url = `${location.origin}/m/${matchId}`;
  const field = useRef<HTMLInputElement>(null);
  const [copying, setCopying] = useState<"idle" | "copied" | "failed">("idle");
  const [showsQr, setShowsQr] = useState(false);

  useEffect(() => {
    if (copying !== "copied") return;
    const timer = setTimeout(() => setCopying("idle"), COPIED_FOR_MS);
    return () => clearTimeout(timer);
  }, [copying]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      setCopying("copied");
    } catch {
      // There is no clipboard over plain http, nor in some messengers' browsers.
      field.current?.select();
      setCopying("failed");
    }
  }

  async function share() {
    try {
      await navigator.share({ text: t("invite.shareText", gameTitle), url });
    } catch (error) {
      const wasDismissed = error instanceof DOMException && error.name === "AbortError";
      if (!wasDismissed) await copy();
    }
  }

  return (
    <div class="invitation">
      <input
        ref={field}
        class="field"
        type="text"
        aria-label={t("invite.link")}
        readOnly
        value={url}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="buttons">
        <Button
          look="primary"
          icon={copying === "copied" ? faCheck : faCopy}
          aria-live="polite"
          onClick={copy}
        >
          {t(copying === "copied" ? "invite.copied" : "invite.copy")}
        </Button>
        {"share" in navigator && (
          <Button icon={faShareNodes} onClick={share}>
            {t("invite.share")}
          </Button>
        )}
        <Button icon={faQrcode} onClick={() => setShowsQr(true)}>
          {t("invite.qr")}
        </Button>
      </div>
      {copying === "failed" && (
        <p class="hint" role="alert">
          {t("invite.copyByHand")}
        </p>
      )}
      {LOOPBACK.includes(location.hostname) && <p class="hint">{t("invite.local")}</p>}
      {showsQr && (
        <Dialog heading={t("invite.qrHeading")} onClose={() => setShowsQr(false)}>
          <QrCode text={url} label={t("invite.qrLabel")} />
        </Dialog>
      )}
    </div>
  );
}
