import "./screen.css";
import { faCircleQuestion } from "@fortawesome/free-solid-svg-icons";
import { useEffect, useMemo, useState } from "preact/hooks";
import { other } from "#core/sides";
import { Board } from "../board/board";
import type { GameView } from "../games/view";
import { t } from "../locales";
import type { Session, Snapshot } from "../session/session";
import { Button } from "../ui/button";
import { usePageKeys } from "../ui/keys";
import { useTitle, Wordmark } from "../ui/page";
import { bearingsOf, type Controls, hasDrawer, type ScreenProps, useControls } from "./controls";
import { isInvitee, isInviting, lastMoverOf, useSituation } from "./model";
import { Panel } from "./panel";
import { PlayerBar } from "./players";
import { HintArrow, Toolbar } from "./toolbar";

interface Props {
  readonly gameView: GameView;
  readonly match: Snapshot;
  readonly session: Session;
}

/** The board and all that surrounds it. */
export function Table({ gameView, match, session }: Props) {
  const model = useSituation(gameView, match, session);
  const controls = useControls(gameView, model);
  const { history, dialog } = controls;
  const isAwaited = model.toMove === match.you || (match.offer?.by ?? match.you) !== match.you;
  const isPlaying = match.you !== null && match.seats[1] !== null;
  useTitle(model.game.title, isPlaying && isAwaited && t("app.yourMove"));
  useShortcuts(controls);

  const extras = controls.extras.loaded;
  const isOpen = isInviting(model);
  const isInvited = isInvitee(model);
  const { near, isFlipped } = bearingsOf(model, controls);
  return (
    <main
      class="table"
      data-inviting={isInvited || isOpen || undefined}
      data-drawer={hasDrawer(model, controls) || undefined}
    >
      <header>
        <Wordmark title={model.game.title} />
        <Button look="quiet" icon={faCircleQuestion} onClick={() => (dialog.value = "help")}>
          {t("tool.help")}
        </Button>
      </header>
      <PlayerBar model={model} history={history} seat={other(near)} place="far" />
      <TableBoard model={model} controls={controls} isFlipped={isFlipped} />
      <PlayerBar model={model} history={history} seat={near} place="near" />
      <Panel model={model} controls={controls} isInvited={isInvited} />
      {!isInvited && <Toolbar model={model} controls={controls} />}
      {extras && <extras.Extras model={model} controls={controls} guide={extras.guide} />}
      <LinkBanner session={session} />
    </main>
  );
}

function TableBoard({ model, controls, isFlipped }: ScreenProps & { isFlipped: boolean }) {
  const { game, shown, isLive, returnToPlay } = controls.history;
  const scene = useMemo(() => game.scene(shown.state, shown.last), [game, shown]);
  const returns = useReturns(lastMoverOf(model) !== model.match.you);

  return (
    <div class="table-board" data-past={!isLive || undefined} onPointerUp={returnToPlay}>
      <Board
        label={t("board.label", game.title)}
        art={game}
        scene={scene}
        isFlipped={isFlipped}
        move={shown.last?.move}
        showing={`${shown.last?.before.position} ${shown.last?.move} ${returns}`}
        isUnsent={isLive && model.hasUnsentMove}
        selection={controls.selection}
      >
        {HintArrow && <HintArrow model={model} controls={controls} isFlipped={isFlipped} />}
      </Board>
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
export function LinkBanner({ session }: { session: Session }) {
  const link = session.connection.value;
  return (
    <div class="link-banner" role="status">
      {(link === "offline" || link === "refused") && <p>{t(`connection.${link}`)}</p>}
      {link === "replaced" && (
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
export function useShortcuts(controls: Controls): void {
  const { history, selection, commands, dialog, invoke } = controls;

  const actions: Readonly<Record<string, () => unknown>> = {
    b: () => invoke("takeback"),
    c: () => invoke(commands.rematch ? "rematch" : "restart"),
    q: () => invoke("leave"),
    f: controls.flip,
    h: controls.askForHint,
    m: () => (dialog.value = "menu"),
    "?": () => (dialog.value = "help"),
    Home: () => history.goTo(0),
    End: history.returnToPlay,
    Escape() {
      if (!history.isLive) history.returnToPlay();
      else if (!selection.isEmpty) selection.drop();
      else dialog.value = "leave";
    },
  };

  usePageKeys((key, { shiftKey, repeat }) => {
    const steps = shiftKey ? { ArrowLeft: -1, ArrowRight: 1 } : { PageUp: -1, PageDown: 1 };
    const step = steps[key as keyof typeof steps];
    if (step) history.step(step);
    // A key that is held down must not take back a whole game.
    else if (!repeat) actions[key]?.();
    return Boolean(step ?? actions[key]);
  });
}
