import { useEffect, useState } from "preact/hooks";

const COPIED_FOR_MS = 2500;

/** The clipboard and the share sheet, and what came of the last copy. */
export function useSharing() {
  const [copying, setCopying] = useState<"idle" | "copied" | "failed">("idle");
  useEffect(() => {
    if (copying !== "copied") return;
    const timer = setTimeout(() => setCopying("idle"), COPIED_FOR_MS);
    return () => clearTimeout(timer);
  }, [copying]);

  async function copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopying("copied");
    } catch {
      // There is no clipboard over plain http, nor in some messengers' browsers.
      setCopying("failed");
    }
  }

  /** Copies instead where there is no share sheet. */
  async function share(text: string, url: string): Promise<void> {
    try {
      await navigator.share({ text, url });
    } catch (error) {
      const wasDismissed = error instanceof DOMException && error.name === "AbortError";
      if (!wasDismissed) await copy(`${text} ${url}`);
    }
  }

  return { copying, copy, share };
}
