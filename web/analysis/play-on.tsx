import { faLink, faRobot } from "@fortawesome/free-solid-svg-icons";
import { useState } from "preact/hooks";
import { Seat, Side } from "#core/sides";
import { LevelChoices, playComputer, usualLevel } from "../lobby/setup";
import { useCreation } from "../lobby/start";
import { t } from "../locales";
import { Button } from "../ui/button";
import { Choices } from "../ui/choices";
import { Dialog } from "../ui/dialog";
import { ErrorMessage } from "../ui/error-message";
import { ownName } from "../ui/names";
import type { ReviewProps } from "./review-model";

/** A new match that begins with the moves that lead to the position shown. */
export function PlayOn({
  game,
  record,
  study,
  firstMark,
  onClose,
  ...subject
}: ReviewProps & { onClose(): void }) {
  const due = study.shown.state.side;
  const [side, setSide] = useState(subject.side ?? due);
  const { create, isCreating, error } = useCreation();
  const { options, start } = record;
  const plan = {
    game: record.game,
    options,
    start,
    moves: [...study.movesToShown],
    firstMark,
    clock: null,
  };
  const nameOfSide = (each: Side) => game.sides[each].name;
  return (
    <Dialog heading={t("review.playOn.heading")} onClose={onClose}>
      <Choices<Side>
        label={t("computer.side")}
        values={[0, 1]}
        labelOf={(each) =>
          each === due ? t("review.playOn.next", nameOfSide(each)) : nameOfSide(each)
        }
        isChosen={(each) => each === side}
        onChoose={setSide}
      />
      <LevelChoices level={usualLevel.value} />
      <Button
        look="primary"
        icon={faRobot}
        onClick={() =>
          playComputer(game, { ...plan, firstSeat: side === Side.First ? Seat.Host : Seat.Guest })
        }
      >
        {t("review.playOn.computer")}
      </Button>
      <Button
        icon={faLink}
        disabled={isCreating}
        onClick={() =>
          create({ ...plan, name: ownName.usable, first: side === 0 ? "host" : "guest" })
        }
      >
        {t("review.playOn.friend")}
      </Button>
      <ErrorMessage error={error} />
    </Dialog>
  );
}
