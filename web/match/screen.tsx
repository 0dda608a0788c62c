import "./screen.css";
import { faArrowLeft, faCircleQuestion } from "@fortawesome/free-solid-svg-icons";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { other } from "#core/sides";
import { PositionBoard } from "../analysis/position-board";
import type { GameView } from "../games/view";
import { t } from "../locales";
import type { Session, Snapshot } from "../session/session";
import { Button, Icon } from "../ui/button";
import { DialogBanner } from "../ui/dialog";
import { useDownload } from "../ui/hooks";
import { usePageKeys } from "../ui/keys";
import { shortName } from "../ui/names";
import { useTitle, Wordmark } from "../ui/page";
import { holdPresses } from "../ui/press-guard";
import { ChatSheet } from "./chat-sheet";
import {
  type Additions,
  type Controls,
  hasDrawer,
  isChatOpen,
  orientationOf,
  type ScreenProps,
  useControls,
} from "./controls";
import { Latest } from "./latest";
import {
  isInvitee,
  isInviting,
  lastMoverOf,
  type MatchModel,
  roomPathOf,
  useMatchModel,
} from "./model";
import { Drawer } from "./moves";
import { Narration } from "./narration";
import { Panel } from "./panel";
import { Pending } from "./pending";
import { PlayerBar } from "./players";
import { isUnhurried } from "./replies";
import { Toolbar } from "./toolbar";

interface Props {
  readonly gameView: GameView;
  readonly match: Snapshot;
  readonly session: Session;
  readonly additions?: Additions;
}

const LONGEST_ROOM_TITLE = 17;

/** The board does not wait for them, and play goes on if they cannot be had. */
const loadDialogs = () => import("./dialogs");
const loadScratch = () => import("./scratch");

/** The board and all that surrounds it. */
export function MatchScreen({ gameView, match, session, additions }: Props) {
  const model = useMatchModel(gameView, match, session);
  const controls = useControls(gameView, model);
  const isAwaited = model.toMove === match.you || (match.offer?.by ?? match.you) !== match.you;
  const isPlaying = match.you !== null && match.seats[1] !== null;
  useTitle(model.game.title, isPlaying && isAwaited && t("app.yourMove"));
  return (
    <DialogBanner.Provider value={<Pending model={model} controls={controls} isInDialog />}>
      <Screen model={model} controls={controls} additions={additions} />
    </DialogBanner.Provider>
  );
}

/** The game or the scratch board, with any dialog that is open over it. */
function Screen({ model, controls, additions }: ScreenProps & Pick<Props, "additions">) {
  const { session } = model;
  const { dialog, isTrying } = controls;
  // The end of the round closes the scratch board unasked, and uncovers the game's own controls.
  const canTry = isUnhurried(model);
  const wasTrying = useRef(false);
  useLayoutEffect(() => {
    if (wasTrying.current && !canTry) holdPresses();
    wasTrying.current = isTrying;
  }, [isTrying]);

  const dialogs = useDownload(loadDialogs);
  const scratch = useDownload(controls.isTrying ? loadScratch : null);
  const OpenDialog = dialogs.module?.OpenDialog;
  const overlays = (
    <>
      {OpenDialog && <OpenDialog key={dialog.value} model={model} controls={controls} />}
      <ConnectionBanner session={session} />
    </>
  );
  // The game's board goes at once: a move that was meant as a try must not be played on it.
  if (controls.isTrying && !scratch.error) {
    return (
      <main key="scratch" class="table scratch" data-steady aria-busy={!scratch.module}>
        {scratch.module && <scratch.module.Scratch model={model} controls={controls} />}
        {overlays}
      </main>
    );
  }
  return (
    <Table
      {...{ model, controls, additions }}
      hasFailed={Boolean(
        (dialogs.error && dialog.value && dialog.value !== "chat") ||
          (scratch.error && controls.isTrying),
      )}
    >
      {overlays}
    </Table>
  );
}

interface TableProps extends ScreenProps, Pick<Props, "additions"> {
  /** Something that the reader asked for could not be downloaded. */
  readonly hasFailed: boolean;
  readonly children: ComponentChildren;
}

function Table({ model, controls, additions, hasFailed, children }: TableProps) {
  const { history, dialog } = controls;
  useShortcuts(model, controls);
  const isOpen = isInviting(model);
  const isInvited = isInvitee(model);
  const { near, isFlipped } = orientationOf(model, controls);
  const isChatting = isChatOpen(model, controls) && !controls.isRoomy;
  const isOver = model.match.outcome !== null;
  const { room } = model.match;
  const roomPath = roomPathOf(model);
  return (
    <main
      class="table"
      data-inviting={isInvited || isOpen || undefined}
      data-invited={isInvited || undefined}
      data-drawer={hasDrawer(model, controls) || undefined}
      data-steady={isChatting || !(isInvited || isOver) || undefined}
      data-over={isOver || undefined}
      data-chatting={isChatting || undefined}
    >
      <header>
        {room && roomPath ? (
          <a class="wordmark" href={roomPath} title={t("venue.back")}>
            <Icon shape={faArrowLeft} />
            <bdi>{shortName(room.title, "", LONGEST_ROOM_TITLE)}</bdi>
          </a>
        ) : (
          <Wordmark title={model.game.title} />
        )}
        <Button look="quiet" icon={faCircleQuestion} onClick={() => (dialog.value = "help")}>
          {t("tool.help")}
        </Button>
      </header>
      <PlayerBar model={model} history={history} seat={other(near)} place="far" />
      <MatchBoard model={model} controls={controls} isFlipped={isFlipped} />
      <PlayerBar model={model} history={history} seat={near} place="near" />
      <Panel {...{ model, controls, additions }} isCovered={isChatting}>
        {hasFailed && (
          <p class="error" role="alert">
            {t("failure.text")}{" "}
            <Button look="link" onClick={() => location.reload()}>
              {t("app.reload")}
            </Button>
          </p>
        )}
      </Panel>
      {!isInvited && !isOpen && !isOver && <Latest model={model} controls={controls} />}
      {isChatting && <ChatSheet model={model} controls={controls} />}
      {!isInvited && <Toolbar model={model} controls={controls} />}
      <Narration model={model} controls={controls} />
      {hasDrawer(model, controls) && <Drawer model={model} controls={controls} />}
      {children}
    </main>
  );
}

function MatchBoard({ model, controls, isFlipped }: ScreenProps & { isFlipped: boolean }) {
  const { game, cursor, isLive, returnToPlay } = controls.history;

  const returns = useReturns(lastMoverOf(model) !== model.match.you);

  return (
    <div class="table-board" data-past={!isLive || undefined} onPointerUp={returnToPlay}>
      <PositionBoard
        game={game}
        node={cursor.shown}
        isFlipped={isFlipped}
        selection={controls.selection}
        arrows={{ better: isLive && model.session.computer?.hint.value?.move }}
        isUnsent={isLive && model.hasUnsentMove}
        replays={returns}
      />
    </div>
  );
}

/** Counts the times that the reader comes back to this tab while `isCounting`. */
function useReturns(isCounting: boolean): number {
  const [returns, setReturns] = useState(0);
  useEffect(() => {
    if (!isCounting) return;
    const count = () => document.hidden || setReturns((before) => before + 1);
    document.addEventListener("visibilitychange", count);
    return () => document.removeEventListener("visibilitychange", count);
  }, [isCounting]);
  return returns;
}

/** Says when the board may be out of date. */
function ConnectionBanner({ session }: { session: Session }) {
  const connection = session.connection.value;
  return (
    <div class="connection-banner" data-connection={connection} role="status">
      {(connection === "offline" || connection === "refused") && (
        <p>{t(`connection.${connection}`)}</p>
      )}
      {connection === "replaced" && (
        <p>
          {t("connection.replaced")}{" "}
          <button type="button" onClick={() => session.open()}>
            {t("connection.useThisTab")}
          </button>
        </p>
      )}
    </div>
  );
}

/** The keys beyond the board's own. Help lists them. */
function useShortcuts(model: MatchModel, controls: Controls): void {
  const { history, selection, commands, dialog, invoke } = controls;

  const actions: Readonly<Record<string, () => unknown>> = {
    b: () => invoke("takeback"),
    c: () => invoke(commands.rematch ? "rematch" : "restart"),
    q: () => invoke("leave"),
    f: controls.flip,
    h: controls.askForHint,
    s: () => isUnhurried(model) && controls.setTrying(true),
    m: () => (dialog.value = "menu"),
    "?": () => (dialog.value = "help"),
    Home: () => history.cursor.goTo(0),
    End: history.returnToPlay,
    Escape() {
      if (dialog.value) dialog.value = null;
      else if (!history.isLive) history.returnToPlay();
      else if (!selection.isEmpty) selection.drop();
      else if (isChatOpen(model, controls)) controls.closeChat();
      else dialog.value = "leave";
    },
  };

  usePageKeys((key, { shiftKey, repeat }) => {
    const walks: Record<string, number> = shiftKey
      ? { ArrowLeft: -1, ArrowRight: 1 }
      : { PageUp: -1, PageDown: 1 };
    const plies = walks[key];
    if (plies) history.cursor.walk(plies);
    // A key that is held down must not take back a whole game.
    else if (!repeat) actions[key]?.();
    return Boolean(plies ?? actions[key]);
  });
}
