import "./private-link.css";
import { faKey, faQrcode } from "@fortawesome/free-solid-svg-icons";
import { useEffect, useState } from "preact/hooks";
import type { Answer } from "../connection/api";
import { t } from "../locales";
import { Button } from "../ui/button";
import { CopyableLink } from "../ui/copyable-link";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { QrCode } from "../ui/qr-code";
import { TroubleNote } from "../ui/trouble";
import { fetchKeys, knowsPrivateLink, linkWith } from "./keys";
import { isInMessenger } from "./messenger";

export function PrivateLinkDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog heading={t("private.heading")} onClose={onClose}>
      <p>{t(isInMessenger() ? "private.inMessenger" : "private.text")}</p>
      <PrivateLink />
    </Dialog>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

/** It has no Share button, and looks nothing like an invitation. */
export function PrivateLink() {
  const [answer, setAnswer] = useState<Answer<{ keys: string[] }> | null>(null);
  const [showsQr, setShowsQr] = useState(false);
  const [replacing, setReplacing] = useState<"no" | "asking" | "done">("no");

  async function load(renew: boolean) {
    const loaded = await fetchKeys(renew);
    setAnswer(loaded);
    setReplacing(renew && loaded.ok ? "done" : "no");
    if (loaded.ok) knowsPrivateLink.value = true;
  }
  useEffect(() => void load(false), []);

  if (answer && !answer.ok) {
    return (
      <>
        <TroubleNote trouble={answer.trouble} />
        <Button onClick={() => load(false)}>{t("app.tryAgain")}</Button>
      </>
    );
  }
  const url = answer ? linkWith(answer.value.keys) : "";
  return (
    <>
      <div class="private-link" aria-busy={!answer}>
        <p>
          <Icon shape={faKey} />
          <strong>{t("private.warning")}</strong>
        </p>
        <CopyableLink
          url={url}
          label={t("private.heading")}
          copyLabel={t("private.copy")}
          look="danger"
        >
          {() => (
            <Button icon={faQrcode} aria-pressed={showsQr} onClick={() => setShowsQr(!showsQr)}>
              {t("invite.qr")}
            </Button>
          )}
        </CopyableLink>
        {showsQr && url && (
          <div ref={reveal}>
            <QrCode text={url} label={t("private.qr")} />
          </div>
        )}
      </div>
      {replacing === "asking" ? (
        <>
          <p>{t("private.replace.text")}</p>
          <div class="buttons">
            <Button onClick={() => setReplacing("no")}>{t("app.cancel")}</Button>
            <Button look="danger" onClick={() => load(true)}>
              {t("private.replace")}
            </Button>
          </div>
        </>
      ) : (
        <p class="hint" role="status">
          {t(replacing === "done" ? "private.replaced" : "private.leaked")}{" "}
          <Button look="link" onClick={() => setReplacing("asking")}>
            {t("private.replace")}
          </Button>
        </p>
      )}
    </>
  );
}
