import { SEATS, type Seat, sideOfSeat } from "../../../worker/core/match/match";
import type { CreateBody } from "../../../worker/core/protocol";
import { useCreation } from "../../connection/use-creation";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { TroubleNote } from "../../ui/trouble";
import { nameOf } from "../names";
import type { Situation } from "../situation";
import type { SheetProps } from "./sheet-props";
import { t } from "./words";

/** Turns the round in play on this device into an online match. */
export function GoOnline({ situation, onClose }: SheetProps) {
  const { game, match } = situation;
  const { create, isCreating, trouble } = useCreation();
  return (
    <Dialog heading={t("online.heading")} onClose={onClose}>
      <p>{t("online.text")}</p>
      <div class="buttons">
        {SEATS.map((seat) => (
          <Button
            key={seat}
            look="primary"
            disabled={isCreating}
            onClick={() => create(requestFor(situation, seat))}
          >
            {t(
              "online.as",
              nameOf(situation, seat),
              game.sides[sideOfSeat(match.firstSeat, seat)].name,
            )}
          </Button>
        ))}
      </div>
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
