import { type ComponentChildren, h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { REACTION_MS } from "./press-guard";

interface Props {
  readonly as?: "div" | "p" | "span";
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** Controls that appear unasked. At first they ignore a press, which was meant for what was there. */
export function Fresh({ as = "div", children, ...attributes }: Props) {
  const [isFresh, setIsFresh] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setIsFresh(false), REACTION_MS);
    return () => clearTimeout(timer);
  }, []);
  return h(as, { ...attributes, style: isFresh ? { pointerEvents: "none" } : undefined }, children);
}
