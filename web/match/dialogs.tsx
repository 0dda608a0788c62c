import "./screen.css";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { GameRecord } from "#core/games/record";
import { recordOf } from "#core/match/view";
import { other, SEATS, type Seat } from "#core/sides";
import { SaveDialog } from "../files/save-dialog";
import type { GameHelp } from "../games/view";
import { LevelChoices } from "../lobby/setup";
import { t } from "../locales";
import { NotificationsDialog } from "../player/notifications";
import { PrivateLinkDialog } from "../player/private-link";
import type { Answer } from "../session/api";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { NameField, ownName, TypedName } from "../ui/names";
import { QrCode } from "../ui/sharing";
import { Chat, chatTitle } from "./chat";
import type { CommandName } from "./commands";
import { Continue, GoOnline, Recover } from "./continuation";
import { bearingsOf, type DialogProps, hasDrawer, type ScreenProps } from "./controls";
import { Help } from "./help";
import { linkTo } from "./invitation";
import { Menu } from "./menu";
import { type MatchModel, nameOf } from "./model";
import { Drawer, MoveList } from "./moves";
import { Narration } from "./narration";
import { Clock } from "./players";
import { headlineOf } from "./status";

export function OpenSheet({ model, controls, guide }: ScreenProps & { guide: GameHelp }) {
  const name = controls.dialog.value;
  const onClose = () => (controls.dialog.value = null);
  const props = { model, controls, onClose };
  switch (name) {
    case null:
      return null;
    case "menu":
      return <Menu {...props} />;
    case "help":
      return <Help {...props} lessons={guide.lessons(model.match.options)} />;
    case "rename":
      return <Rename {...props} />;
    case "online":
      return <GoOnline {...props} />;
    case "level":
      return <ChangeLevel {...props} />;
    case "save":
      return <Save {...props} />;
    case "private":
      return <PrivateLinkDialog onClose={onClose} />;
    case "push":
      return <NotificationsDialog onClose={onClose} />;
    case "recover":
      return <Recover {...props} />;
    case "continue":
      return <Continue {...props} />;
    case "qr":
      return (
        <Dialog heading={t("qr.heading")} onClose={onClose}>
          <QrCode text={linkTo(model.match.id)} label={t("qr.label")} />
        </Dialog>
      );
    case "chat":
      return (
        <Dialog heading={chatTitle(model)} kind="tall" onClose={onClose}>
          <Glance model={model} />
          <Chat model={model} controls={controls} />
        </Dialog>
      );
    case "moves":
      return (
        <Dialog heading={t("moves.heading")} kind="tall" onClose={onClose}>
          <Glance model={model} />
          <MoveList model={model} controls={controls} onChosen={onClose} />
        </Dialog>
      );
    default:
      return <Question {...props} name={name} />;
  }
}

/** A tall dialog hides the turn and the clock, so it repeats them. */
function Glance({ model }: { model: MatchModel }) {
  const { match, toMove } = model;
  return (
    <p class="glance" data-yours={(toMove !== null && toMove === match.you) || undefined}>
      <span role="status">{headlineOf(model)}</span>
      {toMove !== null && <Clock match={match} seat={toMove} />}
    </p>
  );
}

// The way into the table's second download.

export function Extras(props: ScreenProps & { guide: GameHelp }) {
  const { model, controls } = props;
  return (
    <>
      <Narration {...props} />
      {hasDrawer(model, controls) && <Drawer {...props} />}
      <OpenSheet key={controls.dialog.value} {...props} />
    </>
  );
}

/** Asks before a command that throws something away. It closes if that no longer applies. */
export function Question({ model, controls, name, onClose }: DialogProps & { name: CommandName }) {
  const command = controls.commands[name];
  useLayoutEffect(() => void (command || onClose()), [command]);
  if (name === "takeback" || name === "rematch") return null;

  function run(seat?: Seat) {
    onClose();
    command?.run(seat);
  }

  const asksWho = name === "resign" && model.session.kind === "shared";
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

function consequenceOf(model: MatchModel, name: Exclude<CommandName, "takeback" | "rematch">) {
  const { match, session } = model;
  const opponent = nameOf(model, other(match.you ?? 0));
  switch (name) {
    case "resign":
      return session.kind === "shared" ? t("ask.resign.shared") : t("ask.resign.text", opponent);
    case "restart": {
      const needsConsent = session.kind === "online" && match.seats[1] && !match.offer;
      return `${t("ask.restart.text")} ${needsConsent ? t("ask.consent", opponent) : ""}`;
    }
    case "leave": {
      const isTimed = model.plays.length > 0 && (match.clock?.running ?? null) !== null;
      const kept = t(model.plays.length > 0 ? "ask.leave.text" : "ask.leave.watching");
      return `${kept} ${isTimed ? t("ask.leave.clock") : ""}`;
    }
    case "unseat":
      return t("ask.unseat.text", opponent);
    default:
      return t(`ask.${name}.text`);
  }
}

export function Rename({ model: { match, session, plays, act }, onClose }: DialogProps) {
  const fields = useMemo(
    () => plays.map((seat) => ({ seat, name: new TypedName(match.seats[seat]?.name ?? "") })),
    [],
  );

  function save(event: Event) {
    event.preventDefault();
    if (fields.some(({ name }) => name.isTooLong)) return;
    for (const { seat, name } of fields) {
      void act({ type: "rename", name: name.cleaned }, seat);
      if (seat === match.you) ownName.type(name.cleaned);
    }
    onClose();
  }

  return (
    <Dialog heading={t(session.kind === "shared" ? "menu.names" : "menu.name")} onClose={onClose}>
      <form onSubmit={save}>
        {fields.map(({ seat, name }, index) => (
          <NameField
            key={seat}
            name={name}
            label={session.kind === "shared" ? t("seat.default.shared", seat + 1) : undefined}
            autofocus={index === 0}
          />
        ))}
        <Button type="submit" look="primary">
          {t("rename.save")}
        </Button>
      </form>
    </Dialog>
  );
}

export function ChangeLevel({ model: { session }, onClose }: DialogProps) {
  const { computer } = session;
  if (!computer) return null;
  return (
    <Dialog heading={t("computer.level.change")} onClose={onClose}>
      <LevelChoices level={computer.level} onChoose={(level) => computer.setLevel(level)} />
    </Dialog>
  );
}

/** Saves the round and the position that the reader is looking at. */
export function Save({ model, controls, onClose }: DialogProps) {
  const { match } = model;
  const { game, number, round, shown } = controls.history;
  return (
    <SaveDialog
      game={game}
      record={recordOf(match, number, round)}
      series={match.round > 1 ? { rounds: match.round, fetch: () => seriesOf(model) } : null}
      shown={shown}
      firstMark={round.marks[round.firstSeat]}
      isFlipped={bearingsOf(model, controls).isFlipped}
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
