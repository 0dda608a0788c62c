import { usePageKeys } from "../ui/keys";
import type { Controls } from "./controls";

/** The keys beyond the board's own. Help lists them. */
export function useShortcuts(controls: Controls): void {
  const { history, selection, commands, sheet, invoke } = controls;

  const actions: Readonly<Record<string, () => unknown>> = {
    b: () => invoke("takeback"),
    c: () => invoke(commands.rematch ? "rematch" : "restart"),
    q: () => invoke("leave"),
    f: controls.flip,
    h: controls.askForHint,
    m: () => (sheet.value = "menu"),
    "?": () => (sheet.value = "help"),
    Home: () => history.goTo(0),
    End: history.returnToPlay,
    Escape() {
      if (!history.isLive) history.returnToPlay();
      else if (!selection.isEmpty) selection.drop();
      else sheet.value = "leave";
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
