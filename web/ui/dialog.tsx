import "./dialog.css";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  readonly heading: string;
  /** The words on the button that closes it. */
  readonly dismiss: string;
  readonly confirm?: ComponentChildren;
  readonly children: ComponentChildren;
  onClose(): void;
}

/** Open while it is rendered. The browser holds focus inside, and closes it on Escape. */
export function Dialog({ heading, dismiss, confirm, children, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const headingId = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} closedby="any" aria-labelledby={headingId} onClose={onClose}>
      <h2 id={headingId}>{heading}</h2>
      {children}
      <div class="buttons">
        <button type="button" class="button" onClick={() => dialog.current?.close()}>
          {dismiss}
        </button>
        {confirm}
      </div>
    </dialog>
  );
}
