import { faLink, faRobot } from "@fortawesome/free-solid-svg-icons";
import { useState } from "preact/hooks";
import type { Side } from "#core/games/rules";
import { playComputer } from "../computer/computer-setup";
import { LevelChoices, usualLevel } from "../computer/level-choices";
import { useCreation } from "../connection/use-creation";
import { t } from "../locales";
import { Button } from "../ui/button";
import { Choices } from "../ui/choices";
import { Dialog } from "../ui/dialog";
import { ownName } from "../ui/name-field";
import { TroubleNote } from "../ui/trouble";
import type { ReviewProps } from "./review-props";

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
  const { create, isCreating, trouble } = useCreation();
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
        onClick={() => playComputer(game, { ...plan, firstSeat: side })}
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
      <TroubleNote trouble={trouble} />
    </Dialog>
  );
}
