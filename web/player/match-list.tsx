import { faChevronDown, faEye, faEyeSlash } from "@fortawesome/free-solid-svg-icons";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { GameId } from "#core/games/registry";
import { fits, type Search } from "#core/player/shelves";
import { GAME_VIEWS, useGame } from "../games/registry";
import { ErasureWarning } from "../lobby/erasure-warning";
import { t } from "../locales";
import { matchesOnDevice } from "../session/device-store";
import { Button, Icon } from "../ui/button";
import { ErrorMessage } from "../ui/error-message";
import { isUnanswered } from "./invitations";
import { MatchCard } from "./match-card";
import { listError, myList, refreshMatches, usePages } from "./matches";
import { deviceRow, inOrder, onlineRow, type Row } from "./rows";

/** Besides those that await the reader, or have an ending for them to see. */
const SHOWN_AT_FIRST = 6;
const SHOWN_MORE = 24;
const TYPING_PAUSE_MS = 300;

type Folded = "finished" | "hidden";

const foldOf = ({ isHidden, isOver }: Row): Folded | null =>
  isHidden ? "hidden" : isOver ? "finished" : null;

export function MatchList() {
  const list = myList.value;
  const onDevice = useMemo(matchesOnDevice, [list]).map(deviceRow);
  const online = list.matches.filter((match) => !isUnanswered(match)).map(onlineRow);
  const rows = [...online, ...onDevice.filter((row) => !foldOf(row))];
  const folds = (["finished", "hidden"] as const).filter(
    (fold) => list.shelves.includes(fold) || onDevice.some((row) => foldOf(row) === fold),
  );
  if (rows.length + folds.length === 0 && !listError.value) return null;
  return (
    <section class="matches">
      <h2>{t("list.heading")}</h2>
      <ListError />
      <Rows
        rows={rows}
        buttonsFor={hideButton}
        readMore={list.next ? () => refreshMatches(list) : undefined}
      />
      {folds.map((fold) => (
        <Fold key={fold} fold={fold} onDevice={onDevice.filter((row) => foldOf(row) === fold)} />
      ))}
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

interface FoldProps {
  readonly fold: Folded;
  readonly onDevice: readonly Row[];
}

function Fold(props: FoldProps) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details class="fold" onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary>
        {t(`list.${props.fold}`)}
        <Icon shape={faChevronDown} />
      </summary>
      {isOpen && <Unfolded {...props} />}
    </details>
  );
}

function Unfolded({ fold, onDevice }: FoldProps) {
  const [search, setSearch] = useState<Search>({});
  const { matches, error, readMore } = usePages({ shelves: [fold], ...search });
  const rows = [
    ...(matches ?? []).map(onlineRow),
    ...onDevice.filter(({ who, game }) => fits({ opponent: who, game }, search)),
  ];
  return (
    <div aria-busy={!matches && !error}>
      {fold === "finished" && <SearchFields onChange={setSearch} />}
      <ErrorMessage error={error} />
      {matches && rows.length === 0 && (
        <p class="hint" role="status">
          {t("list.noneFound")}
        </p>
      )}
      <Rows rows={rows} buttonsFor={hideButton} readMore={readMore} />
    </div>
  );
}

function SearchFields({ onChange }: { onChange(search: Search): void }) {
  const [name, setName] = useState("");
  const [game, setGame] = useState<GameId>();
  useEffect(() => {
    const timer = setTimeout(onChange, TYPING_PAUSE_MS, { name: name.trim() || undefined, game });
    return () => clearTimeout(timer);
  }, [name, game]);
  const games = Object.keys(GAME_VIEWS) as GameId[];
  return (
    <div class="search">
      <input
        class="field"
        type="search"
        aria-label={t("list.findName")}
        placeholder={t("list.findName")}
        onInput={({ currentTarget }) => setName(currentTarget.value)}
      />
      <select
        class="field"
        aria-label={t("option.game")}
        onChange={({ currentTarget }) => setGame(games.find((id) => id === currentTarget.value))}
      >
        <option value="">{t("list.anyGame")}</option>
        {games.map((id) => (
          <GameOption key={id} id={id} />
        ))}
      </select>
    </div>
  );
}

function GameOption({ id }: { id: GameId }) {
  return <option value={id}>{useGame(id)?.title}</option>;
}

interface RowsProps {
  readonly rows: readonly Row[];
  buttonsFor?(row: Row): ComponentChildren;
  /** While the server has more. */
  readMore?(): void;
}

export function Rows({ rows, buttonsFor, readMore }: RowsProps) {
  const [more, setMore] = useState(0);
  const count =
    rows.filter(({ isYours, isNew }) => isYours || isNew).length + SHOWN_AT_FIRST + more;

  function showMore() {
    setMore(more + SHOWN_MORE);
    if (rows.length < count + SHOWN_MORE) readMore?.();
  }

  return (
    <>
      <ul class="match-cards">
        {inOrder(rows)
          .slice(0, count)
          .map((row) => (
            <MatchCard key={row.path} row={row}>
              {buttonsFor?.(row)}
            </MatchCard>
          ))}
      </ul>
      {(rows.length > count || readMore) && (
        <p class="list-links">
          <Button look="link" onClick={showMore}>
            {readMore ? t("list.more") : t("app.more", rows.length - count)}
          </Button>
        </p>
      )}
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
