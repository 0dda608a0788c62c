import type { Guide } from "../../games/face";
import { Announcer } from "../../spoken/announcer";
import { MoveField } from "../../spoken/move-field";
import type { TableProps } from "../controls";
import { useSounds } from "./use-sounds";

/** The match for the ear: its sounds, its moves in words, and a field to answer in. */
export function Narration({ situation, controls, guide }: TableProps & { guide: Guide }) {
  const { game, shown } = controls.history;
  const { reached, match, plays } = situation;
  useSounds(situation);
  return (
    <>
      {plays.length > 0 && (
        <MoveField game={game} state={shown.state} selection={controls.selection} />
      )}
      <Announcer
        game={game}
        guide={guide}
        shown={shown}
        plies={reached.plies}
        round={match.round}
      />
    </>
  );
}
