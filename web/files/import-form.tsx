import { faFolderOpen } from "@fortawesome/free-solid-svg-icons";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { GameRecord } from "#core/games/record";
import { draftOf } from "../browser/drafts";
import { language, t } from "../locales";
import { Button } from "../ui/button";
import type { EncodingChoice } from "./encodings";
import { GameChoice, OtherReading } from "./game-choice";
import {
  closeFile,
  importFile,
  importing,
  importText,
  MOST_MEGABYTES,
  reviewPathOfGame,
  useFileDrop,
} from "./importing";

/** A text field stalls on much more than this, so a longer paste is opened without being shown. */
const LONGEST_SHOWN = 100_000;

/** It is kept until it has been read, so that a fault in it can be mended. */
const typed = draftOf("import");

/** One game goes straight to its review. Several are offered as a choice. */
export function Importer() {
  const { route } = useLocation();
  const isHeld = useFileDrop();
  const now = importing.value;
  useLayoutEffect(() => {
    if (now.state !== "read") return;
    closeFile();
    route(reviewPathOfGame(now.record));
  }, [now]);
  // Only a choice of games is kept for the next visit.
  useEffect(() => () => void (importing.value.state !== "choosing" && closeFile()), []);

  if (now.state === "choosing") return <GameChoice games={now.games} />;
  if (now.state === "garbled") return <EncodingList file={now.file} choices={now.choices} />;
  if (now.state === "reading") {
    return (
      <label>
        <span>{t("open.reading", now.count)}</span>
        <progress />
      </label>
    );
  }
  return (
    <>
      <p>{t("open.lead")}</p>
      <FileForm isHeld={isHeld} {...(now.state === "waiting" && now)} />
    </>
  );
}

const SCRIPT_OF: Readonly<Record<string, EncodingChoice["script"]>> = {
  uk: "cyrillic",
  ru: "cyrillic",
  vi: "vietnamese",
};

/** First those that old files in the reader's language have, and last those that leave holes. */
function rankOf({ script, preview }: EncodingChoice): number {
  if (preview.includes("\ufffd")) return 2;
  return script === SCRIPT_OF[language.value] ? 0 : 1;
}

function EncodingList({ file, choices }: { file: Blob; choices: readonly EncodingChoice[] }) {
  const ranked = [...choices].sort((a, b) => rankOf(a) - rankOf(b));
  return (
    <>
      <p role="alert">{t("open.garbled")}</p>
      <ul class="encodings">
        {ranked.map(({ encoding, script, preview }) => (
          <li key={encoding}>
            <button type="button" onClick={() => importFile(file, encoding)}>
              <span class="names">{preview}</span>
              <span class="hint">
                {t(`open.script.${script}`)} · {encoding}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

interface FormProps {
  readonly isHeld: boolean;
  readonly fault?: string;
  readonly otherwise?: GameRecord;
}

function FileForm({ isHeld, fault, otherwise }: FormProps) {
  const picker = useRef<HTMLInputElement>(null);

  function pick({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const file = currentTarget.files?.[0];
    if (file) void importFile(file);
    // So that the same file can be chosen again, once it is mended.
    currentTarget.value = "";
  }

  function paste(event: ClipboardEvent) {
    const file = event.clipboardData?.files[0];
    const text = event.clipboardData?.getData("text") ?? "";
    if (text ? text.length <= LONGEST_SHOWN : !file) return;
    event.preventDefault();
    void (file && !text ? importFile(file) : importText(text));
  }

  async function submit(event: Event) {
    event.preventDefault();
    await importText(typed.value ?? "");
    const after = importing.value;
    if (after.state !== "waiting" || !after.fault) typed.value = null;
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
          value={typed.value ?? ""}
          onInput={({ currentTarget }) => (typed.value = currentTarget.value || null)}
          onPaste={paste}
        />
      </label>
      {fault && (
        <p class="error" role="alert">
          {fault} {otherwise && <OtherReading record={otherwise} />}
        </p>
      )}
      <Button type="submit" look="primary">
        {t("open.go")}
      </Button>
    </form>
  );
}
