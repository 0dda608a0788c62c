import { useEffect, useRef } from "preact/hooks";
import { playSound, type Sound } from "../../ui/sounds";
import { playsSounds } from "../settings";
import type { Situation } from "../situation";

/** Sounds what happens while the page is open, and nothing of what it finds on opening. */
export function useSounds(situation: Situation): void {
  const heard = useRef(situation);
  useEffect(() => {
    const sounds = soundsBetween(heard.current, situation);
    heard.current = situation;
    if (playsSounds.value) sounds.forEach(playSound);
  });
}

function soundsBetween(before: Situation, { game, match, reached }: Situation): Sound[] {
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
