import { faLink, faRobot } from "@fortawesome/free-solid-svg-icons";
import { useState } from "preact/hooks";
import { movesTo } from "#core/games/move-tree";
import { firstSeatOf } from "#core/match/create";
import { Mark, SIDES, Side } from "#core/sides";
import { useCreation } from "../lobby/creation";
import { LevelChoices, usualLevel } from "../lobby/level-choices";
import { useDeviceCreation } from "../lobby/setup";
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
  cursor,
  onClose,
  ...reviewed
}: ReviewProps & { onClose(): void }) {
  const due = cursor.shown.state.side;
  const [side, setSide] = useState(reviewed.side ?? due);
  const { create, isCreating, error } = useCreation();
  const createOnDevice = useDeviceCreation();
  const first = side === Side.First ? "host" : "guest";
  const { options, start, firstMark = Mark.X } = record;
  const plan = {
    game: record.game,
    options,
    start,
    moves: movesTo(cursor.shown),
    firstMark,
    clock: null,
  };
  const nameOfSide = (each: Side) => game.sides[each].name;
  return (
    <Dialog heading={t("review.playOn.heading")} onClose={onClose}>
      <Choices<Side>
        label={t("computer.side")}
        values={SIDES}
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
          createOnDevice(
            { ...plan, firstSeat: firstSeatOf(first, 0) },
            [ownName.usable, ""],
            usualLevel.value,
          )
        }
      >
        {t("review.playOn.computer")}
      </Button>
      <Button
        icon={faLink}
        disabled={isCreating}
        onClick={() => create({ ...plan, name: ownName.usable, first })}
      >
        {t("review.playOn.friend")}
      </Button>
      <ErrorMessage error={error} />
    </Dialog>
  );
}
