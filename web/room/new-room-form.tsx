import "./new-room-form.css";
import { useState } from "preact/hooks";
import { LIMITS } from "#core/limits";
import { cleanName, isTitleTooLong } from "#core/text";
import { useCreation } from "../lobby/creation";
import { t } from "../locales";
import type { RoomWords } from "../locales/room/en";
import { Button } from "../ui/button";
import { ErrorMessage } from "../ui/error-message";
import { NameField, ownName } from "../ui/names";
import { Fault } from "./parts";

export function NewRoomForm({ words }: { words: RoomWords }) {
  const [typed, setTyped] = useState("");
  const [wasSent, setWasSent] = useState(false);
  const { createRoom, isCreating, error } = useCreation();
  const title = cleanName(typed);
  const titleFault = isTitleTooLong(title)
    ? words.titleTooLong(LIMITS.titleCodePoints)
    : wasSent && !title && words.titleNeeded;

  function submit(event: Event) {
    event.preventDefault();
    setWasSent(true);
    const isSound = title && !isTitleTooLong(title) && ownName.cleaned && !ownName.isTooLong;
    if (isSound && !isCreating) void createRoom(title, ownName.cleaned);
  }
  return (
    <form class="new-room-form" noValidate onSubmit={submit}>
      <label>
        <span>{words.title}</span>
        <input
          class="field"
          type="text"
          dir="auto"
          required
          placeholder={words.titleExample}
          value={typed}
          aria-invalid={Boolean(titleFault)}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      <Fault text={titleFault} />
      <NameField name={ownName} required />
      <Fault text={wasSent && !ownName.cleaned && words.nameNeeded} />
      <Button type="submit" look="primary" disabled={isCreating}>
        {t("rooms.make")}
      </Button>
      <ErrorMessage error={error} />
    </form>
  );
}
