import { SEATS, type Seat, sideOfSeat } from "#core/match/match";
import { t } from "../../locales";
import { Button } from "../../ui/button";
import { nameOf } from "../names";
import type { Situation } from "../situation";

interface Props {
  readonly situation: Situation;
  readonly disabled: boolean;
  onChoose(seat: Seat): void;
}

/** Asks which of the two players the reader is. */
export function SeatButtons({ situation, disabled, onChoose }: Props) {
  const { game, match } = situation;
  return (
    <div class="buttons">
      {SEATS.map((seat) => (
        <Button key={seat} disabled={disabled} onClick={() => onChoose(seat)}>
          {t(
            "seat.as",
            nameOf(situation, seat),
            game.sides[sideOfSeat(match.firstSeat, seat)].name,
          )}
        </Button>
      ))}
    </div>
  );
}
