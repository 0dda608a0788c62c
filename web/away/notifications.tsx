import { useEffect, useState } from "preact/hooks";
import { t } from "../locales";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { TroubleNote } from "../ui/trouble";
import { checkPush, pushState, turnPushOff, turnPushOn } from "./push";

export function NotificationsDialog({ onClose }: { onClose(): void }) {
  const [isBusy, setIsBusy] = useState(false);
  const [trouble, setTrouble] = useState<Awaited<ReturnType<typeof turnPushOn>>>(null);
  useEffect(() => void checkPush(), []);
  const state = pushState.value;

  async function toggle() {
    setIsBusy(true);
    setTrouble(await (state === "on" ? turnPushOff() : turnPushOn()));
    setIsBusy(false);
  }

  return (
    <Dialog heading={t("push")} onClose={onClose}>
      <p role="status">{state !== "unknown" && t(`push.${state}`)}</p>
      {(state === "on" || state === "off") && (
        <Button look={state === "off" ? "primary" : undefined} disabled={isBusy} onClick={toggle}>
          {t(state === "on" ? "push.turnOff" : "push.turnOn")}
        </Button>
      )}
      {trouble === "no-push-service" ? (
        <p class="trouble" role="alert">
          {t("push.failed")}
        </p>
      ) : (
        <TroubleNote trouble={trouble} />
      )}
    </Dialog>
  );
}
