import { faXmark } from "@fortawesome/free-solid-svg-icons";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../locales";
import { Button } from "./button";

interface Props {
  readonly heading: string;
  /** For its style sheet. */
  readonly kind?: string;
  readonly children: ComponentChildren;
  onClose(): void;
}

/** Open while it is rendered. The browser holds focus inside, and closes it on Escape. */
export function Dialog({ heading, kind, children, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const headingId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, rather than only removing it, gives focus back to where it came from.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={kind}
      closedby="any"
      aria-labelledby={headingId}
      onCancel={(event) => {
        // `close` comes a frame later, by when the next key may have opened another dialog.
        event.preventDefault();
        onClose();
      }}
    >
      <header>
        <h2 id={headingId}>{heading}</h2>
        <Button look="quiet" icon={faXmark} aria-label={t("app.close")} onClick={onClose} />
      </header>
      {children}
    </dialog>
  );
}
