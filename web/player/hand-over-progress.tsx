import { useEffect, useState } from "preact/hooks";
import { t } from "../locales";
import { Button } from "../ui/button";
import { type ErrorCode, ErrorMessage } from "../ui/error-message";
import { Message } from "../ui/page";
import { type HandOver, runHandOver, setHandOver } from "./hand-over";

/** Runs it, in place of a page that would be out of date at every step. */
export function HandOverProgress({ task }: { task: HandOver }) {
  const [error, setError] = useState<ErrorCode | null>(null);
  function run() {
    setError(null);
    void runHandOver(task).then(setError);
  }
  useEffect(() => {
    run();
    return () => setHandOver(null);
  }, []);

  if (!error) {
    return (
      <Message heading={t(`working.${task.kind}`)} text={t("working.text")}>
        <progress aria-label={t(`working.${task.kind}`)} />
      </Message>
    );
  }
  const mayPass = error === "network" || error === "unavailable";
  return (
    <Message
      heading={t(mayPass ? "working.stopped" : "working.refused")}
      text={mayPass ? t("working.stopped.text") : ""}
    >
      <ErrorMessage error={error} />
      <div class="buttons">
        <Button onClick={() => setHandOver(null)}>{t("app.back")}</Button>
        {mayPass && (
          <Button look="primary" onClick={run}>
            {t("app.tryAgain")}
          </Button>
        )}
      </div>
    </Message>
  );
}
