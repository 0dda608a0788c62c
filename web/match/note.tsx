import { useState } from "preact/hooks";
import { LIMITS } from "#core/limits";
import { cleanChat, isNoteTooLong } from "#core/text";
import { t } from "../locales";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import type { DialogProps } from "./controls";

/** However it is closed, what was typed is kept. */
export function NoteDialog({ model: { match, session, act }, onClose }: DialogProps) {
  const note =
    session.unsent.value.findLast((action) => action.type === "note")?.text ?? match.note;
  const [typed, setTyped] = useState<string | null>(null);
  const text = cleanChat(typed ?? note);
  const isTooLong = isNoteTooLong(text);

  function save() {
    if (isTooLong) return;
    if (text !== note) void act({ type: "note", text });
    onClose();
  }

  return (
    <Dialog heading={t("note.heading")} onClose={save}>
      <label>
        <span>{t("note.text")}</span>
        <textarea
          class="field prose"
          rows={6}
          dir="auto"
          aria-invalid={isTooLong}
          value={typed ?? note}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      {isTooLong && (
        <p class="error" role="alert">
          {t("note.tooLong", LIMITS.noteCodePoints)}
        </p>
      )}
      <Button look="primary" onClick={save}>
        {t("app.save")}
      </Button>
    </Dialog>
  );
}
