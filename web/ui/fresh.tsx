import { type ComponentChildren, h } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Longer than a double tap, and than it takes to see that a button has changed. */
const FRESH_FOR_MS = 500;

interface Props {
  readonly as?: "div" | "p";
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** Controls that appear unasked. At first they ignore a press, which was meant for what was there. */
export function Fresh({ as = "div", children, ...attributes }: Props) {
  const [isFresh, setIsFresh] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setIsFresh(false), FRESH_FOR_MS);
    return () => clearTimeout(timer);
  }, []);
  return h(as, { ...attributes, style: isFresh ? { pointerEvents: "none" } : undefined }, children);
}
