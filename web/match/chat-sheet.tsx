import { faXmark } from "@fortawesome/free-solid-svg-icons";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../locales";
import { Button } from "../ui/button";
import { Chat } from "./chat";
import type { ScreenProps } from "./controls";
import { Glance } from "./status";

/** Less than this is left only by a keyboard, or on a phone held sideways. */
const CRAMPED_BELOW_PX = 480;

/** Chat on a small screen: under the board, which can still be played on. */
export function ChatSheet({ model, controls }: ScreenProps) {
  const sheet = useRef<HTMLElement>(null);

  // A phone's keyboard covers the page and does not resize it, so only this knows what is left.
  useLayoutEffect(() => {
    const table = sheet.current?.parentElement;
    const lifetime = new AbortController();
    function fit() {
      const { height = innerHeight, offsetTop = 0 } = visualViewport ?? {};
      table?.style.setProperty("--visible-height", `${height}px`);
      table?.style.setProperty("--visible-top", `${offsetTop}px`);
      sheet.current?.toggleAttribute("data-cramped", height < CRAMPED_BELOW_PX);
      sheet.current
        ?.querySelector("[role=log]")
        ?.lastElementChild?.scrollIntoView({ block: "nearest" });
    }
    for (const type of ["resize", "scroll"])
      visualViewport?.addEventListener(type, fit, { signal: lifetime.signal });
    fit();
    return () => lifetime.abort();
  }, []);

  return (
    <section ref={sheet} class="drawer chat-sheet">
      <header>
        <h1>
          <Glance model={model} />
        </h1>
        <Button
          look="quiet"
          icon={faXmark}
          aria-label={t("app.close")}
          onClick={() => (controls.dialog.value = null)}
        />
      </header>
      <Chat model={model} controls={controls} />
    </section>
  );
}
