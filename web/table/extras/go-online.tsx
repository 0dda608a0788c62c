import type { Seat } from "#core/match/match";
import type { CreateBody } from "#core/protocol";
import { useCreation } from "../../connection/use-creation";
import { t } from "../../locales";
import { Dialog } from "../../ui/dialog";
import { TroubleNote } from "../../ui/trouble";
import type { Situation } from "../situation";
import { SeatButtons } from "./seat-buttons";
import type { SheetProps } from "./sheet-props";

/** Turns the round in play on this device into an online match. */
export function GoOnline({ situation, onClose }: SheetProps) {
  const { create, isCreating, trouble } = useCreation();
  return (
    <Dialog heading={t("online.heading")} onClose={onClose}>
      <p>{t("online.text")}</p>
      <SeatButtons
        situation={situation}
        disabled={isCreating}
        onChoose={(seat) => create(requestFor(situation, seat))}
      />
      <TroubleNote trouble={trouble} />
    </Dialog>
  );
}

function requestFor({ match }: Situation, host: Seat): CreateBody {
  const { game, options, start, firstSeat, clock } = match;
  return {
    game,
    options,
    start,
    moves: [...match.moves],
    name: match.seats[host]?.name,
    first: host === firstSeat ? "host" : "guest",
    firstMark: match.marks[firstSeat],
    clock:
      clock &&
      ("days" in clock
        ? { days: clock.days }
        : { seconds: clock.seconds, increment: clock.increment }),
  };
}
