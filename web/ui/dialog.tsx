import { faXmark } from "@fortawesome/free-solid-svg-icons";
import type { ComponentChildren, TargetedMouseEvent } from "preact";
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

/** Open while it is rendered. It holds focus inside, and closes on Escape or a tap outside. */
export function Dialog({ heading, kind, children, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  // Neither the tap that opened it, if double, nor a selection dragged out of it is meant to close it.
  const wasPressedOutside = useRef(false);
  const headingId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, rather than only removing it, gives focus back to where it came from.
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the browser turns Escape into `cancel`.
    <dialog
      ref={dialog}
      class={kind}
      aria-labelledby={headingId}
      onPointerDown={(event) => (wasPressedOutside.current = isOutside(event))}
      onClick={(event) =>
        wasPressedOutside.current && event.detail < 2 && isOutside(event) && onClose()
      }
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

/** An event on the backdrop has the dialog for its target, as one on the dialog's padding does. */
function isOutside(event: TargetedMouseEvent<HTMLDialogElement>): boolean {
  const { target, currentTarget, clientX: x, clientY: y } = event;
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return target === currentTarget && (x < left || x > right || y < top || y > bottom);
}
