// Which dialog is open, and those that are too small for a file of their own.

import { useLayoutEffect } from "preact/hooks";
import type { GameRecord } from "#core/games/record";
import { recordOf } from "#core/match/view";
import { other, SEATS, Seat } from "#core/sides";
import { SaveDialog } from "../files/save-dialog";
import { LevelChoices } from "../lobby/level-choices";
import { t } from "../locales";
import { type Answer, matchPath } from "../session/api";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { NameField, ownName, TypedName } from "../ui/names";
import { linkTo } from "../ui/paths";
import { holdPresses } from "../ui/press-guard";
import { QrCode } from "../ui/sharing";
import type { Question } from "./commands";
import { Continue, GoOnline, Recover } from "./continuation";
import { type DialogProps, orientationOf, type ScreenProps } from "./controls";
import { Help } from "./help";
import { Menu, More } from "./menu";
import { type MatchModel, nameOf } from "./model";
import { RoundMoves } from "./moves";
import { NoteDialog } from "./note";
import { Picture } from "./picture";
import { RepliesDialog } from "./replies-dialog";
import { Glance } from "./status";

export function OpenDialog({ model, controls }: ScreenProps) {
  const name = controls.dialog.value;
  const onClose = () => (controls.dialog.value = null);
  const props = { model, controls, onClose };
  switch (name) {
    case null:
    case "chat":
      return null;
    case "menu":
      return <Menu {...props} />;
    case "more":
      return <More {...props} />;
    case "help":
      return <Help {...props} />;
    case "rename":
      return <Rename {...props} />;
    case "online":
      return <GoOnline {...props} />;
    case "level":
      return <ChangeLevel {...props} />;
    case "save":
      return <Save {...props} />;
    case "recover":
      return <Recover {...props} />;
    case "continue":
      return <Continue {...props} />;
    case "note":
      return <NoteDialog {...props} />;
    case "replies":
      return <RepliesDialog {...props} />;
    case "qr":
      return (
        <Dialog heading={t("qr.heading")} onClose={onClose}>
          <QrCode text={linkTo(model.match.id)} label={t("qr.label")} />
        </Dialog>
      );
    case "picture":
      return <Picture {...props} />;
    case "moves":
      return (
        <Dialog heading={t("tool.moves")} kind="tall" onClose={onClose}>
          <Glance model={model} />
          <RoundMoves model={model} controls={controls} onChosen={onClose} />
        </Dialog>
      );
    default:
      return <Confirmation {...props} name={name} />;
  }
}

/** Asks before a command that throws something away. It closes if that no longer applies. */
function Confirmation({ model, controls, name, onClose }: DialogProps & { name: Question }) {
  const command = controls.commands[name];
  useLayoutEffect(() => {
    if (command) return;
    holdPresses();
    onClose();
  }, [command]);

  function run(seat?: Seat) {
    onClose();
    command?.run(seat);
  }

  const asksWho = name === "resign" && model.policy.sharesScreen;
  return (
    <Dialog heading={t(`ask.${name}`)} onClose={onClose}>
      <p>{consequenceOf(model, name)}</p>
      <div class="buttons">
        {asksWho ? (
          SEATS.map((seat) => (
            <Button key={seat} look="danger" onClick={() => run(seat)}>
              {t("ask.resign.as", nameOf(model, seat))}
            </Button>
          ))
        ) : (
          <>
            <Button autofocus onClick={onClose}>
              {t(name === "leave" ? "ask.stay" : "ask.no")}
            </Button>
            <Button look={name === "leave" ? "primary" : "danger"} onClick={() => run()}>
              {t(`ask.${name}.yes`)}
            </Button>
          </>
        )}
      </div>
    </Dialog>
  );
}

function consequenceOf(model: MatchModel, name: Question) {
  const { match, policy } = model;
  const opponent = nameOf(model, other(match.you ?? Seat.Host));
  switch (name) {
    case "resign":
      if (policy.sharesScreen) return t("ask.resign.shared");
      return t(policy.allowsLateTakebacks ? "ask.resign.device" : "ask.resign.text", opponent);
    case "restart": {
      const needsConsent = policy.offersNeedConsent && match.seats[1] && !match.offer;
      return `${t("ask.restart.text")} ${needsConsent ? t("ask.consent", opponent) : ""}`;
    }
    case "leave": {
      const isTimed =
        policy.clocksRunUnseen && model.plays.length > 0 && (match.clock?.running ?? null) !== null;
      const kept = t(model.plays.length > 0 ? "ask.leave.text" : "ask.leave.watching");
      return `${kept} ${isTimed ? t("ask.leave.clock") : ""}`;
    }
    case "block":
      return t("block.text");
    case "unseat":
      return t("ask.unseat.text", opponent);
    default:
      return t(`ask.${name}.text`);
  }
}

function Rename({ model: { match, policy, plays, act }, onClose }: DialogProps) {
  const fields = plays.map((seat) => ({
    seat,
    name: new TypedName(`rename.${seat}.${match.id}`, () => match.seats[seat]?.name ?? ""),
  }));

  function close() {
    for (const { name } of fields) name.discard();
    onClose();
  }

  function save(event: Event) {
    event.preventDefault();
    if (fields.some(({ name }) => name.isTooLong)) return;
    for (const { seat, name } of fields) {
      void act({ type: "rename", name: name.cleaned }, seat);
      // A name in a match on this device is that match's alone.
      if (policy.hasLink) ownName.save(name.cleaned);
    }
    close();
  }

  return (
    <Dialog heading={t(policy.sharesScreen ? "menu.names" : "menu.name")} onClose={close}>
      <form onSubmit={save}>
        {fields.map(({ seat, name }, index) => (
          <NameField
            key={seat}
            name={name}
            label={policy.sharesScreen ? t("seat.default.shared", seat + 1) : undefined}
            autofocus={index === 0}
          />
        ))}
        <Button type="submit" look="primary">
          {t("app.save")}
        </Button>
      </form>
    </Dialog>
  );
}

function ChangeLevel({ model: { session }, onClose }: DialogProps) {
  const { computer } = session;
  if (!computer) return null;
  return (
    <Dialog heading={t("computer.level.change")} onClose={onClose}>
      <LevelChoices level={computer.level} onChoose={(level) => computer.setLevel(level)} />
    </Dialog>
  );
}

/** Saves the round and the position that the reader is looking at. */
function Save({ model, controls, onClose }: DialogProps) {
  const { match } = model;
  const { game, number, round, cursor } = controls.history;
  return (
    <SaveDialog
      game={game}
      record={recordOf(match, number, round)}
      series={match.round > 1 ? { rounds: match.round, fetch: () => seriesOf(model) } : null}
      address={model.policy.hasLink ? `${matchPath(match.id)}/record` : undefined}
      shown={cursor.shown}
      isFlipped={orientationOf(model, controls).isFlipped}
      onClose={onClose}
    />
  );
}

async function seriesOf({ match, session }: MatchModel): Promise<Answer<GameRecord[]>> {
  const records = [];
  for (let number = 1; number < match.round; number++) {
    const answer = await session.round(number);
    if (!answer.ok) return answer;
    records.push(recordOf(match, number, answer.value));
  }
  return { ok: true, value: [...records, recordOf(match, match.round, match)] };
}
