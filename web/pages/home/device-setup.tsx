import { createOnDevice, type DevicePlan } from "../../connection/device-match";
import type { Presenter } from "../../games/face";
import { t } from "../../locales";
import { goTo } from "../../router";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { NameField, ownName, TypedName } from "../../ui/name-field";

const friendName = TypedName.remembered("friendName");

interface Props {
  readonly game: Presenter;
  /** Asked for when the match starts, since it may toss for the first move. */
  plan(): DevicePlan;
  onClose(): void;
}

export function DeviceSetup({ game, plan, onClose }: Props) {
  function start(event: Event) {
    event.preventDefault();
    if (ownName.isTooLong || friendName.isTooLong) return;
    goTo(`/d/${createOnDevice(game.rules, plan(), [ownName.cleaned, friendName.cleaned])}`);
  }

  return (
    <Dialog heading={t("home.device.heading", game.title)} onClose={onClose}>
      <form onSubmit={start}>
        <NameField name={ownName} label={t("seat.default.shared", 1)} autofocus />
        <NameField name={friendName} label={t("seat.default.shared", 2)} />
        <Button type="submit" look="primary">
          {t("home.device.start")}
        </Button>
      </form>
    </Dialog>
  );
}
