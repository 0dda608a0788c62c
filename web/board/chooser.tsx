import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../locales";
import { usePageKeys } from "../ui/keys";
import type { Art } from "./scene";
import type { Selection } from "./selection";

/** The pieces that a move can end as. Escape, or a click beside them, drops the move. */
export function Chooser({ art, selection }: { art: Art; selection: Selection }) {
  const choices = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    choices.current?.querySelector("button")?.focus();
    return () => void (opener instanceof HTMLElement && opener.focus());
  }, []);

  // The tap that opened the chooser ends in a click, which may land on it. No press began here.
  const wasPressed = useRef(false);
  const whenMeant = (action: () => void) => (event: MouseEvent) => {
    event.preventDefault();
    if (wasPressed.current || event.detail === 0) action();
  };
  const cancel = whenMeant(() => selection.drop());

  usePageKeys((key) => {
    const buttons = [...(choices.current?.querySelectorAll("button") ?? [])];
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
    const focused = buttons.findIndex((button) => button.matches(":focus"));
    if (step) buttons.at((focused + step) % buttons.length)?.focus();
    return step !== undefined;
  });

  return (
    <div class="chooser" onPointerDown={() => (wasPressed.current = true)}>
      <button type="button" class="chooser-backdrop" onClick={cancel} onContextMenu={cancel}>
        <span class="button">{t("app.cancel")}</span>
      </button>
      <fieldset ref={choices} onContextMenu={cancel}>
        <legend>{t("board.choose")}</legend>
        {selection.choices.value.map((step) => (
          <button key={step.move} type="button" onClick={whenMeant(() => selection.choose(step))}>
            <art.Piece letter={step.piece} />
            {step.choiceName}
          </button>
        ))}
      </fieldset>
    </div>
  );
}
