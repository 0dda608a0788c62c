// A private link holds a key for each player that the browser is, in its fragment, which
// browsers send to no server.

import "./player.css";
import { faKey, faQrcode } from "@fortawesome/free-solid-svg-icons";
import { useEffect, useState } from "preact/hooks";
import { isInMessenger } from "../browser/messenger";
import { remembered } from "../browser/storage";
import { t } from "../locales";
import { type Answer, postAsPlayer, request } from "../session/api";
import { Button, Icon } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { type ErrorCode, ErrorMessage } from "../ui/error-message";
import { PRIVATE_PATH } from "../ui/paths";
import { CopyableLink, QrCode } from "../ui/sharing";

const KEY = /[a-z2-9]{64}/g;

/** So that it is offered until it has been looked at once. */
export const knowsPrivateLink = remembered<boolean>("knowsPrivateLink", false);

export const fetchKeys = (renew = false) =>
  postAsPlayer<{ keys: string[] }>("/api/me/key", { renew });

const linkWith = (keys: readonly string[]): string =>
  `${location.origin}${PRIVATE_PATH}#${keys.join("-")}`;

export const keysIn = (text: string): string[] => text.match(KEY) ?? [];

/** The oldest first, so that the newest player there is the newest here. Returns any error. */
export async function redeem(keys: readonly string[]): Promise<ErrorCode | null> {
  const answers: Answer<unknown>[] = [];
  for (const key of [...keys].reverse())
    answers.push(await request("POST", "/api/me/redeem", { key }));
  // A browser that blocks cookies is told so by the next request that needs one.
  const last = answers.find(({ ok }) => !ok) ?? (await request("GET", "/api/me/matches"));
  if (last.ok) return null;
  if (last.error !== "not-found") return last.error;
  return answers.some(({ ok }) => ok) ? "key-partly-replaced" : "key-replaced";
}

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
        <ErrorMessage error={answer.error} />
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
