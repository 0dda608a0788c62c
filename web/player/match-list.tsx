import { faEye, faEyeSlash } from "@fortawesome/free-solid-svg-icons";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { ErasureWarning } from "../lobby/erasure-warning";
import { t } from "../locales";
import { matchesOnDevice } from "../session/device-store";
import { Button } from "../ui/button";
import { isUnanswered } from "./invitations";
import { MatchCard } from "./match-card";
import { listError, myMatches } from "./matches";
import { byUrgency, deviceRow, onlineRow, type Row } from "./rows";

/** Each miniature is a hundred cells or more, so only these are drawn until more are asked for. */
const SHOWN_AT_FIRST = 6;
const SHOWN_MORE = 24;

export function MatchList() {
  const onDevice = useMemo(matchesOnDevice, [myMatches.value]);
  const [wantsHidden, setWantsHidden] = useState(false);
  const online = myMatches.value.filter((match) => !isUnanswered(match));
  const all = [...online.map(onlineRow), ...onDevice.map(deviceRow)];
  if (all.length === 0 && !listError.value) return null;

  const hiddenCount = all.filter(({ isHidden }) => isHidden).length;
  const showsHidden = wantsHidden && hiddenCount > 0;
  if (wantsHidden && !showsHidden) setWantsHidden(false);
  return (
    <section class="matches">
      <h2>{t(showsHidden ? "list.hiddenHeading" : "list.heading")}</h2>
      <ListError />
      <Rows rows={all.filter(({ isHidden }) => isHidden === showsHidden)} buttonsFor={hideButton}>
        {hiddenCount > 0 && (
          <Button look="link" onClick={() => setWantsHidden(!showsHidden)}>
            {showsHidden ? t("list.back") : t("list.hidden", hiddenCount)}
          </Button>
        )}
      </Rows>
      {onDevice.length > 0 && <ErasureWarning />}
    </section>
  );
}

export function ListError() {
  if (!listError.value) return null;
  return (
    <p class="hint" role="status">
      {t(listError.value === "network" ? "list.offline" : "list.unavailable")}
    </p>
  );
}

interface RowsProps {
  readonly rows: readonly Row[];
  buttonsFor?(row: Row): ComponentChildren;
  /** More links to stand under them. */
  readonly children?: ComponentChildren;
}

export function Rows({ rows, buttonsFor, children }: RowsProps) {
  const [count, setCount] = useState(SHOWN_AT_FIRST);
  return (
    <>
      <ul class="match-cards">
        {[...rows]
          .sort(byUrgency)
          .slice(0, count)
          .map((row) => (
            <MatchCard key={row.path} row={row}>
              {buttonsFor?.(row)}
            </MatchCard>
          ))}
      </ul>
      <p class="list-links">
        {rows.length > count && (
          <Button look="link" onClick={() => setCount(count + SHOWN_MORE)}>
            {t("app.more", rows.length - count)}
          </Button>
        )}
        {children}
      </p>
    </>
  );
}

function hideButton({ who, isHidden, setHidden }: Row) {
  const label = t(isHidden ? "row.show" : "row.hide", who);
  return (
    <Button
      look="quiet"
      icon={isHidden ? faEye : faEyeSlash}
      aria-label={label}
      title={label}
      onClick={() => setHidden(!isHidden)}
    />
  );
}
