// A room's link, and what its members and its owner can change.

import { faShareNodes } from "@fortawesome/free-solid-svg-icons";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { t } from "../locales";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Fresh } from "../ui/fresh";
import { NameField, TypedName } from "../ui/names";
import { roomPath, YOU_PATH } from "../ui/paths";
import { CopyableLink, QrCode } from "../ui/sharing";
import { Switch } from "../ui/switch";
import {
  hasGamesLeft,
  isOwner,
  nameOf,
  type RoomDialogProps,
  type RoomModel,
  type RoomProps,
  useAction,
} from "./model";
import { Confirmation, END_TOURNAMENT, Fault, type Question } from "./parts";

const linkOf = ({ view }: RoomModel) => location.origin + roomPath(view.id);

export function RoomCode({ room }: RoomProps) {
  return <QrCode text={linkOf(room)} label={room.words.qr} />;
}

export function RoomLink({ room }: RoomProps) {
  const { view, words } = room;
  return (
    <>
      <p class="hint">{view.locked ? words.problems.locked : words.inviteLead}</p>
      <CopyableLink
        url={linkOf(room)}
        label={words.link}
        copyLabel={t("invite.copy")}
        look="primary"
      >
        {(share) =>
          "share" in navigator && (
            <Button icon={faShareNodes} onClick={() => share(view.title, linkOf(room))}>
              {t("invite.share")}
            </Button>
          )
        }
      </CopyableLink>
    </>
  );
}

export function Inviting({ room, onClose }: RoomDialogProps) {
  return (
    <Dialog heading={room.words.invite} onClose={onClose}>
      <RoomCode room={room} />
      <RoomLink room={room} />
    </Dialog>
  );
}

export function Settings({ room, onClose }: RoomDialogProps) {
  const { view, words } = room;
  const { route } = useLocation();
  const { send, isSending, fault } = useAction(room);
  const [asked, setAsked] = useState<"leave" | "delete" | null>(null);
  const name = new TypedName(
    `rename.${view.id}`,
    () => view.members.find(({ id }) => id === view.you)?.name ?? "",
  );
  const [isBlank, setIsBlank] = useState(false);

  if (asked) {
    const question = { ...questionOf(room, asked), onDone: () => route("/") };
    return <Confirmation room={room} question={question} onClose={onClose} />;
  }

  const lock = {
    get value() {
      return view.locked;
    },
    set value(locked) {
      void send({ type: "lock", locked });
    },
  };

  function close() {
    name.discard();
    onClose();
  }

  async function rename(event: Event) {
    event.preventDefault();
    setIsBlank(!name.cleaned);
    if (name.cleaned && !name.isTooLong && (await send({ type: "rename", name: name.cleaned })))
      close();
  }
  return (
    <Dialog heading={words.settings} onClose={close}>
      <form class="room-joining" noValidate onSubmit={rename}>
        <NameField name={name} label={words.nameHere} required />
        <Button type="submit" disabled={isSending}>
          {t("app.save")}
        </Button>
      </form>
      <Fault text={isBlank ? words.nameNeeded : fault} />
      <Fresh class="question">
        {isOwner(room) && <Switch label={words.lock} setting={lock} />}
        <a class="button" href={YOU_PATH}>
          {t("menu.settings")}
        </a>
        <Button onClick={() => setAsked("leave")}>{words.ask.leave.yes}</Button>
        {isOwner(room) && (
          <Button onClick={() => setAsked("delete")}>{words.ask.delete.yes}</Button>
        )}
      </Fresh>
    </Dialog>
  );
}

function questionOf(room: RoomModel, type: "leave" | "delete"): Question {
  const { view, words } = room;
  const asked = words.ask[type];
  if (type === "delete")
    return { ...asked, actions: view.tournament ? [END_TOURNAMENT, { type }] : [{ type }] };
  const heir = view.members.find(({ id }) => id !== view.you);
  const sentences = heir
    ? [
        hasGamesLeft(room, view.you) && words.withdrawsYou,
        asked.text,
        view.locked && words.lockedOut,
        isOwner(room) && words.succession(nameOf(room, heir.id)),
      ]
    : [words.lastMember];
  return { ...asked, text: sentences.filter(Boolean).join(" "), actions: [{ type }] };
}
