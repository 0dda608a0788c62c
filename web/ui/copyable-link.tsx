import { faCheck, faCopy } from "@fortawesome/free-solid-svg-icons";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../locales";
import { Button } from "./button";
import { useSharing } from "./use-sharing";

interface Props {
  readonly url: string;
  readonly label: string;
  readonly copyLabel: string;
  readonly look: "primary" | "danger";
  /** More buttons. */
  children(share: (text: string, url: string) => void): ComponentChildren;
}

export function CopyableLink({ url, label, copyLabel, look, children }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const { copying, copy, share } = useSharing();
  useLayoutEffect(() => void (copying === "failed" && field.current?.select()), [copying]);
  return (
    <>
      <input
        ref={field}
        class="field"
        type="text"
        aria-label={label}
        readOnly
        value={url}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="buttons">
        <Button
          look={look}
          icon={copying === "copied" ? faCheck : faCopy}
          aria-live="polite"
          onClick={() => copy(url)}
        >
          {copying === "copied" ? t("invite.copied") : copyLabel}
        </Button>
        {children(share)}
      </div>
      {copying === "failed" && (
        <p class="hint" role="alert">
          {t("invite.copyByHand")}
        </p>
      )}
    </>
  );
}
