import { useState } from "preact/hooks";
import { FIRST_MOVERS, type FirstMover, firstSeatOf } from "#core/match/first-mover";
import { createOnDevice, type DevicePlan } from "../connection/device-match";
import type { Presenter } from "../games/face";
import { t } from "../locales";
import { goTo } from "../router";
import { Button } from "../ui/button";
import { Choices } from "../ui/choices";
import { Dialog } from "../ui/dialog";
import { ownName } from "../ui/name-field";
import { LevelChoices, usualLevel } from "./level-choices";

export function playComputer(game: Presenter, plan: DevicePlan): void {
  goTo(`/d/${createOnDevice(game.rules, plan, [ownName.usable, ""], usualLevel.value)}`);
}

interface Props {
  readonly game: Presenter;
  readonly plan: Omit<DevicePlan, "firstSeat">;
  readonly first: FirstMover;
  onClose(): void;
}

export function ComputerSetup({ game, plan, onClose, ...given }: Props) {
  const [first, setFirst] = useState(given.first);
  const labels = {
    host: t("computer.side.first", game.sides[0].name),
    guest: t("computer.side.second", game.sides[1].name),
    random: t("computer.side.random"),
  };
  const start = () => playComputer(game, { ...plan, firstSeat: firstSeatOf(first, Math.random()) });
  return (
    <Dialog heading={t("computer.heading", game.title)} onClose={onClose}>
      <LevelChoices level={usualLevel.value} />
      <Choices<FirstMover>
        label={t("computer.side")}
        values={FIRST_MOVERS}
        labelOf={(value) => labels[value]}
        isChosen={(value) => value === first}
        onChoose={setFirst}
      />
      <Button look="primary" autofocus onClick={start}>
        {t("computer.start")}
      </Button>
    </Dialog>
  );
}
