import { useState } from "preact/hooks";
import { DAY_MS } from "#core/match/clock";
import type { Allowance } from "#core/player/allowance";
import type { Profile } from "#core/player/profile";
import { t } from "../locales";
import { request } from "../session/api";
import { Button } from "../ui/button";
import { type ErrorCode, ErrorMessage } from "../ui/error-message";
import { describeDay } from "../ui/format";
import { Fresh } from "../ui/fresh";
import { profile } from "./profile";

const USUAL_DAYS = 7;

export function Away({ known }: { known: Profile }) {
  const { awayUntil, daysLeft } = known;
  const [chosen, setChosen] = useState(USUAL_DAYS);
  const [isSending, setIsSending] = useState(false);
  const [error, setError] = useState<ErrorCode | null>(null);
  const days = Math.min(chosen, daysLeft);

  async function send(wanted: number) {
    setIsSending(true);
    const answer = await request<Allowance>("POST", "/api/me/away", { days: wanted });
    setIsSending(false);
    setError(answer.ok ? null : answer.error);
    if (answer.ok) profile.value = { ...known, ...answer.value };
  }

  return (
    <>
      <p role="status">{awayUntil ? t("away.state", describeDay(awayUntil)) : t("away.text")}</p>
      <Fresh key={awayUntil} class="buttons">
        {awayUntil && (
          <Button look="primary" disabled={isSending} onClick={() => send(0)}>
            {t("away.end")}
          </Button>
        )}
        {!awayUntil && days > 0 && (
          <>
            <select
              class="field"
              aria-label={t("away.length")}
              value={days}
              onChange={({ currentTarget }) => setChosen(Number(currentTarget.value))}
            >
              {Array.from({ length: daysLeft }, (_, index) => index + 1).map((count) => (
                <option key={count} value={count}>
                  {t("away.option", count, describeDay(Date.now() + count * DAY_MS))}
                </option>
              ))}
            </select>
            <Button disabled={isSending} onClick={() => send(days)}>
              {t("away.begin")}
            </Button>
          </>
        )}
      </Fresh>
      <ErrorMessage error={error} />
      <p class="hint">{t("away.left", daysLeft)}</p>
    </>
  );
}
