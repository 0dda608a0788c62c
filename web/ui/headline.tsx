import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

let lastUsed: Element | undefined;
for (const type of ["focusin", "click"]) {
  addEventListener(type, ({ target }) => (lastUsed = target as Element), true);
}

/** A page's heading. It takes focus, and so is spoken, when what the reader was using has gone. */
export function Headline(props: JSX.IntrinsicElements["h1"]) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (lastUsed?.isConnected === false && document.activeElement === document.body) {
      heading.current?.focus({ preventScroll: true });
    }
  });
  return <h1 ref={heading} tabIndex={-1} {...props} />;
}
