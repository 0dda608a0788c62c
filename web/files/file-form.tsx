import "./text-field.css";
import { faFolderOpen } from "@fortawesome/free-solid-svg-icons";
import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { t } from "../locales";
import { Button } from "../ui/button";
import { MOST_MEGABYTES, openFile } from "./opening";

/** A text field stalls on much more than this, so a longer paste is opened without being shown. */
const LONGEST_SHOWN = 100_000;

/** Kept, so that a fault in it can be mended. */
const typed = signal("");

const openText = (text: string) => openFile(new Blob([text]));

export function FileForm({ isHeld, fault }: { isHeld: boolean; fault: string | undefined }) {
  const picker = useRef<HTMLInputElement>(null);

  function pick({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const file = currentTarget.files?.[0];
    if (file) void openFile(file);
    // So that the same file can be chosen again, once it is mended.
    currentTarget.value = "";
  }

  function paste(event: ClipboardEvent) {
    const file = event.clipboardData?.files[0];
    const text = event.clipboardData?.getData("text") ?? "";
    if (text ? text.length <= LONGEST_SHOWN : !file) return;
    event.preventDefault();
    void (file && !text ? openFile(file) : openText(text));
  }

  function submit(event: Event) {
    event.preventDefault();
    void openText(typed.value);
  }

  return (
    <form onSubmit={submit}>
      <div class="drop" data-held={isHeld || undefined}>
        <Button icon={faFolderOpen} onClick={() => picker.current?.click()}>
          {t("open.choose")}
        </Button>
        <input ref={picker} type="file" hidden onChange={pick} />
        <p class="hint">{t("open.drop", MOST_MEGABYTES)}</p>
      </div>
      <label>
        <span>{t("open.paste")}</span>
        <textarea
          class="field"
          rows={5}
          spellcheck={false}
          autocapitalize="off"
          placeholder="1. e4 e5 2. Nf3"
          value={typed.value}
          onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
          onPaste={paste}
        />
      </label>
      {fault && (
        <p class="trouble" role="alert">
          {fault}
        </p>
      )}
      <Button type="submit" look="primary">
        {t("open.go")}
      </Button>
    </form>
  );
}
