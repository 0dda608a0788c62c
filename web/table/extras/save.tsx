import { recordOf } from "#core/records/of-round";
import type { GameRecord } from "#core/records/record";
import type { Answer } from "../../connection/api";
import { SaveDialog } from "../../files/save-dialog";
import { bearingsOf } from "../bearings";
import type { Situation } from "../situation";
import type { SheetProps } from "./sheet-props";

/** Saves the round and the position that the reader is looking at. */
export function Save({ situation, controls, onClose }: SheetProps) {
  const { match } = situation;
  const { game, number, round, shown } = controls.history;
  return (
    <SaveDialog
      game={game}
      record={recordOf(match, number, round)}
      series={match.round > 1 ? { rounds: match.round, fetch: () => seriesOf(situation) } : null}
      shown={shown}
      firstMark={round.marks[round.firstSeat]}
      isFlipped={bearingsOf(situation, controls).isFlipped}
      onClose={onClose}
    />
  );
}

async function seriesOf({ match, session }: Situation): Promise<Answer<GameRecord[]>> {
  const records = [];
  for (let number = 1; number < match.round; number++) {
    const answer = await session.round(number);
    if (!answer.ok) return answer;
    records.push(recordOf(match, number, answer.value));
  }
  return { ok: true, value: [...records, recordOf(match, match.round, match)] };
}
