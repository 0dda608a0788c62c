import type { JSX } from "preact";

/** A page's heading. When a press has brought up the page, focus goes here, so that it is spoken. */
export function Headline(props: JSX.IntrinsicElements["h1"]) {
  return <h1 tabIndex={-1} ref={takeLooseFocus} {...props} />;
}

function takeLooseFocus(heading: HTMLElement | null): void {
  if (navigator.userActivation?.hasBeenActive && document.activeElement === document.body) {
    heading?.focus({ preventScroll: true });
  }
}
