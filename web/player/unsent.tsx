// What the player did in matches that are not on screen: it is sent from any page, and they are told.
import "./unsent.css";
import { faXmark } from "@fortawesome/free-solid-svg-icons";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { onWake } from "../browser/wake";
import { t } from "../locales";
import { pauseAfter } from "../session/backoff";
import { loadOutboxes, type Outbox, outboxes } from "../session/outbox";
import { Button } from "../ui/button";
import { describeError } from "../ui/error-message";

export function UnsentElsewhere() {
  const { path } = useLocation();
  useEffect(() => {
    const lifetime = new AbortController();
    loadOutboxes();
    onWake(loadOutboxes, lifetime.signal);
    return () => lifetime.abort();
  }, [path]);
  return (
    <div class="unsent-elsewhere" aria-live="polite">
      {outboxes.value
        .filter(({ matchId }) => path !== `/m/${matchId}`)
        .map((outbox) => (
          <Progress key={outbox.matchId} outbox={outbox} />
        ))}
    </div>
  );
}

function Progress({ outbox }: { outbox: Outbox }) {
  const [unsent] = outbox.unsent.value;
  const lapse = outbox.lapse.value;
  useEffect(() => unsent && keepPosting(outbox), [unsent?.ref]);
  if (!lapse) {
    const words = unsent?.type === "move" ? "turn.unsentMove" : "unsent.action";
    return unsent ? <p data-waiting>{t(words)}</p> : null;
  }
  return (
    <p data-error={lapse}>
      <span>
        {describeError(lapse)} <a href={`/m/${outbox.matchId}`}>{t("unsent.open")}</a>
      </span>
      <Button
        look="quiet"
        icon={faXmark}
        aria-label={t("app.close")}
        onClick={() => outbox.forgetLapses()}
      />
    </p>
  );
}

/** Returns how to stop. */
function keepPosting(outbox: Outbox): () => void {
  const lifetime = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  async function attempt(failures = 0) {
    await outbox.post();
    clearTimeout(timer);
    if (!lifetime.signal.aborted) timer = setTimeout(attempt, pauseAfter(failures), failures + 1);
  }
  onWake(() => attempt(), lifetime.signal);
  void attempt();
  return () => {
    lifetime.abort();
    clearTimeout(timer);
  };
}
