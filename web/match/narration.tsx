import { useEffect, useState } from "preact/hooks";
import { t } from "../locales";
import { timeLeft } from "../session/session";
import { Announcer } from "../spoken/announcer";
import { MoveField } from "../spoken/move-field";
import type { ScreenProps } from "./controls";
import { type MatchModel, nameOf } from "./model";
import { lowMsOf } from "./players";
import { textOf } from "./reactions";
import { playSound, useSounds } from "./sounds";

/** The match for the ear: its sounds, its moves and news in words, and a field to answer in. */
export function Narration({ model, controls }: ScreenProps) {
  const { game } = controls.history;
  const { shown } = controls.history.cursor;
  const { reached, match } = model;
  const note = controls.conversation.unread.at(-1);
  const isShort = useShortOfTime(model);
  useSounds(model);
  return (
    <>
      <MoveField game={game} state={shown.state} selection={controls.selection} />
      <Announcer game={game} shown={shown} plies={reached.ply} round={match.round} />
      <p class="announcer" role="status">
        {note && `${nameOf(model, note.seat)}: ${textOf(note)}`}
      </p>
      <p class="announcer" role="status">
        {isShort && t("said.short")}
      </p>
    </>
  );
}

/** Becomes true, with a sound, once in a round: when the reader's running clock gets low. */
function useShortOfTime({ match, plays }: MatchModel): boolean {
  const [shortIn, setShortIn] = useState<number | null>(null);
  const seat = plays.find((each) => each === match.clock?.running);
  useEffect(() => {
    if (seat === undefined || shortIn === match.round) return;
    const timer = setTimeout(
      () => {
        setShortIn(match.round);
        playSound("notice");
      },
      (timeLeft(match, seat) ?? 0) - lowMsOf(match),
    );
    return () => clearTimeout(timer);
  }, [match, shortIn]);
  return shortIn === match.round && !match.outcome;
}
