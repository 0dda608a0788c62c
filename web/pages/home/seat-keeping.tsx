import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { knowsPrivateLink } from "../../away/keys";
import { myMatches } from "../../away/my-matches";
import { NotificationsDialog } from "../../away/notifications";
import { PrivateLinkDialog } from "../../away/private-link";
import { t } from "../../locales";
import { Button } from "../../ui/button";

/** Under the list: its own links, then the private link and notifications. */
export function SeatKeeping({ children }: { children: ComponentChildren }) {
  const [open, setOpen] = useState<"private" | "push" | null>(null);
  const close = () => setOpen(null);
  const isAnyUnfinished = myMatches.value.some(({ joined, outcome }) => joined && !outcome);
  return (
    <>
      <p class="list-links">
        {children}
        {myMatches.value.length > 0 &&
          (["private", "push"] as const).map((dialog) => (
            <Button key={dialog} look="link" onClick={() => setOpen(dialog)}>
              {t(dialog)}
            </Button>
          ))}
      </p>
      {isAnyUnfinished && !knowsPrivateLink.value && (
        <aside>
          <p>{t("keep.text")}</p>
          <Button look="quiet" onClick={() => (knowsPrivateLink.value = true)}>
            {t("keep.no")}
          </Button>
          <Button onClick={() => setOpen("private")}>{t("keep.yes")}</Button>
        </aside>
      )}
      {open === "private" && <PrivateLinkDialog onClose={close} />}
      {open === "push" && <NotificationsDialog onClose={close} />}
    </>
  );
}
