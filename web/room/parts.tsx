// The few things that several parts of a room's page are made of.

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { RoomAction } from "#core/room/requests";
import { t } from "../locales";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Fresh } from "../ui/fresh";
import { type RoomDialogProps, useAction } from "./model";

export function Section(props: {
  kind: string;
  heading: string;
  aside?: ComponentChildren;
  children: ComponentChildren;
}) {
  const id = useId();
  return (
    <section class={`room-${props.kind}`} aria-labelledby={id}>
      <header>
        <h2 id={id}>{props.heading}</h2>
        {props.aside}
      </header>
      {props.children}
    </section>
  );
}

export function Fault({ text }: { text: string | null | false }) {
  if (!text) return null;
  return (
    <p class="error" role="alert">
      {text}
    </p>
  );
}

/** So that no one is left with games in their list that will never be played. */
export const END_TOURNAMENT = { type: "end-tournament", callOff: true } as const;

export interface Question {
  readonly heading: string;
  readonly text: string;
  readonly yes: string;
  readonly actions: readonly RoomAction[];
  onDone?(): void;
}

/** Asks before an action that cannot be undone. */
export function Confirmation({
  room,
  question,
  onClose,
}: RoomDialogProps & { question: Question }) {
  const { send, isSending, fault } = useAction(room);
  async function agree() {
    for (const action of question.actions) if (!(await send(action))) return;
    onClose();
    question.onDone?.();
  }
  return (
    <Dialog heading={question.heading} onClose={onClose}>
      <p>{question.text}</p>
      <Fresh class="buttons">
        <Button autofocus onClick={onClose}>
          {t("app.cancel")}
        </Button>
        <Button look="danger" disabled={isSending} onClick={agree}>
          {question.yes}
        </Button>
      </Fresh>
      <Fault text={fault} />
    </Dialog>
  );
}
