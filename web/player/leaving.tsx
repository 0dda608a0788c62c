// Signing out, here or elsewhere, and being erased. Each asks first.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../locales";
import { matchesOnDevice } from "../session/device-store";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { DownloadAll, isDownloading } from "./download";
import { setHandOver } from "./hand-over";
import { myList } from "./matches";
import { PrivateLink } from "./private-link";
import { isLinkSaved } from "./profile";

export function SignOut() {
  return (
    <Asking kind="signOut">
      <SignOutWarning />
      {matchesOnDevice().length > 0 && <p class="hint">{t("signOut.stays")}</p>}
    </Asking>
  );
}

function SignOutWarning() {
  // Copying the link from here must not move the buttons.
  const [wasSaved] = useState(isLinkSaved);
  if (wasSaved) return <p>{t("signOut.text")}</p>;
  return (
    <>
      <p class="error">{t("signOut.unsaved")}</p>
      <PrivateLink />
    </>
  );
}

export function SignOutOthers() {
  return (
    <Asking kind="signOutOthers">
      <p>{t("signOutOthers.text")}</p>
    </Asking>
  );
}

export function Erase() {
  const { matches, next, shelves } = myList.value;
  const inPlay = matches.filter(({ joined, outcome }) => joined && !outcome).length;
  const isCounted = !next && !shelves.includes("hidden");
  return (
    <Asking kind="erase" isHeldBack={isDownloading()}>
      <p>
        <strong>{t("erase.goes")}</strong> {t("erase.goes.text")}{" "}
        {isCounted ? inPlay > 0 && t("erase.resigns", inPlay) : t("erase.resignsAll")}
      </p>
      <p>
        <strong>{t("erase.stays")}</strong> {t("erase.stays.text")}
      </p>
      <p>{t("erase.final")}</p>
      <DownloadAll />
    </Asking>
  );
}

interface Props {
  readonly kind: "signOut" | "signOutOthers" | "erase";
  readonly isHeldBack?: boolean;
  readonly children: ComponentChildren;
}

function Asking({ kind, isHeldBack, children }: Props) {
  const [isOpen, setIsOpen] = useState(false);
  const close = () => setIsOpen(false);
  return (
    <>
      <Button onClick={() => setIsOpen(true)}>{t(kind)}</Button>
      {isOpen && (
        <Dialog heading={t(`${kind}.heading`)} onClose={close}>
          {children}
          <div class="buttons">
            <Button onClick={close}>{t("app.cancel")}</Button>
            <Button look="danger" disabled={isHeldBack} onClick={() => setHandOver({ kind })}>
              {t(`${kind}.yes`)}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
