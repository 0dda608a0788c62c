import { useEffect, useState } from "preact/hooks";
import { timeLeft } from "../../connection/session";
import type { Guide } from "../../games/face";
import { t } from "../../locales";
import { Announcer } from "../../spoken/announcer";
import { MoveField } from "../../spoken/move-field";
import { playSound } from "../../ui/sounds";
import { LOW_BELOW_MS } from "../clock";
import type { TableProps } from "../controls";
import { nameOf } from "../names";
import { playsSounds } from "../settings";
import type { Situation } from "../situation";
import { useSounds } from "./use-sounds";

/** The match for the ear: its sounds, its moves and news in words, and a field to answer in. */
export function Narration({ situation, controls, guide }: TableProps & { guide: Guide }) {
  const { game, shown } = controls.history;
  const { reached, match } = situation;
  const note = controls.conversation.unread.at(-1);
  const isShort = useShortOfTime(situation);
  useSounds(situation);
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
        {note && `${nameOf(situation, note.seat)}: ${note.text}`}
      </p>
      <p class="announcer" role="status">
        {isShort && t("said.short")}
      </p>
    </>
  );
}

/** Becomes true, with a sound, once in a round: when the reader's running clock gets low. */
function useShortOfTime({ match, plays }: Situation): boolean {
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
