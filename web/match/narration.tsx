import { useEffect, useRef, useState } from "preact/hooks";
import type { GameHelp } from "../games/view";
import { t } from "../locales";
import { timeLeft } from "../session/session";
import { Announcer } from "../spoken/announcer";
import { MoveField } from "../spoken/move-field";
import { playSound, type Sound } from "../ui/sounds";
import type { ScreenProps } from "./controls";
import { type MatchModel, nameOf } from "./model";
import { playsSounds } from "./moving";
import { LOW_BELOW_MS } from "./players";

/** The match for the ear: its sounds, its moves and news in words, and a field to answer in. */
export function Narration({ model, controls, guide }: ScreenProps & { guide: GameHelp }) {
  const { game, shown } = controls.history;
  const { reached, match } = model;
  const note = controls.conversation.unread.at(-1);
  const isShort = useShortOfTime(model);
  useSounds(model);
  return (
    <>
      <MoveField game={game} state={shown.state} selection={controls.selection} />
      <Announcer
        game={game}
        guide={guide}
        shown={shown}
        plies={reached.plies}
        round={match.round}
      />
      <p class="announcer" role="status">
        {note && `${nameOf(model, note.seat)}: ${note.text}`}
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
        if (playsSounds.value) playSound("notice");
      },
      (timeLeft(match, seat) ?? 0) - LOW_BELOW_MS,
    );
    return () => clearTimeout(timer);
  }, [match, shortIn]);
  return shortIn === match.round && !match.outcome;
}

/** Sounds what happens while the page is open, and nothing of what it finds on opening. */
export function useSounds(model: MatchModel): void {
  const heard = useRef(model);
  useEffect(() => {
    const sounds = soundsBetween(heard.current, model);
    heard.current = model;
    if (playsSounds.value) sounds.forEach(playSound);
  });
}

function soundsBetween(before: MatchModel, { game, match, reached }: MatchModel): Sound[] {
  const was = before.match;
  const sounds: Sound[] = [];
  if (match.round === was.round && reached.plies > before.reached.plies) {
    const motions = [...(game.scene(reached.state, reached.last).motions?.values() ?? [])];
    sounds.push(motions.some((motion) => motion.was) ? "capture" : "move");
  }
  if (match.outcome && !was.outcome) sounds.push(match.outcome.winner === null ? "notice" : "win");

  const line = match.chat.at(-1);
  const hasNews =
    (match.offer && !was.offer && match.offer.by !== match.you) ||
    (line && line.at !== was.chat.at(-1)?.at && line.seat !== match.you) ||
    (match.invitedTo && !was.invitedTo) ||
    (match.seats[1] && !was.seats[1] && match.you === 0);
  if (hasNews && match.you !== null) sounds.push("notice");
  return sounds;
}
