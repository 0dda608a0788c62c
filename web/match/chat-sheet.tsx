import { faXmark } from "@fortawesome/free-solid-svg-icons";
import { useLayoutEffect, useRef } from "preact/hooks";
import { OpeningChoices } from "../analysis/opening-choices";
import { t } from "../locales";
import { Button } from "../ui/button";
import { Chat } from "./chat";
import type { ScreenProps } from "./controls";
import { isDue } from "./model";
import { play } from "./moving";
import { Glance } from "./status";

/** Less than this is left only by a keyboard, or on a phone held sideways. */
const CRAMPED_BELOW_PX = 480;

/** Chat on a small screen: under the board, which can still be played on. */
export function ChatSheet({ model, controls }: ScreenProps) {
  const { game, reached } = model;
  // A mark made in an opening can pick a side, so that must not be hidden.
  const task = isDue(model) && game.guide?.(reached.state)?.task;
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
      {task && (
        <>
          <p class="hint" role="status">
            {task}
          </p>
          <OpeningChoices
            game={game}
            state={reached.state}
            onChoose={(move) => play(model, move)}
          />
        </>
      )}
      <Chat model={model} controls={controls} />
    </section>
  );
}
