import { faFolderOpen } from "@fortawesome/free-solid-svg-icons";
import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { ABANDONED, type GameRecord } from "#core/games/record";
import type { Result } from "#core/refusal";
import { GAME_VIEWS } from "../games/registry";
import { t } from "../locales";
import { Button } from "../ui/button";
import { useLoaded } from "../ui/hooks";
import {
  closeFile,
  describeFault,
  importFile,
  importing,
  MOST_MEGABYTES,
  reviewPathOfGame,
  useFileDrop,
} from "./importing";

/** A text field stalls on much more than this, so a longer paste is opened without being shown. */
const LONGEST_SHOWN = 100_000;

/** Kept, so that a fault in it can be mended. */
const typed = signal("");

const openText = (text: string) => importFile(new Blob([text]));

/** One game goes straight to its review. Several are offered as a choice. */
export function Importer() {
  const { route } = useLocation();
  const isHeld = useFileDrop();
  const now = importing.value;
  useLayoutEffect(() => {
    if (now.state !== "read") return;
    closeFile();
    route(reviewPathOfGame(now.record));
  }, [now]);
  // Only a choice of games is kept for the next visit.
  useEffect(() => () => void (importing.value.state !== "choosing" && closeFile()), []);

  if (now.state === "choosing") return <GameChoice games={now.games} />;
  if (now.state === "reading") {
    return (
      <label>
        <span>{t("open.reading", now.count)}</span>
        <progress />
      </label>
    );
  }
  return (
    <>
      <p>{t("open.lead")}</p>
      <FileForm isHeld={isHeld} fault={now.state === "waiting" ? now.fault : undefined} />
    </>
  );
}

function FileForm({ isHeld, fault }: { isHeld: boolean; fault: string | undefined }) {
  const picker = useRef<HTMLInputElement>(null);

  function pick({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const file = currentTarget.files?.[0];
    if (file) void importFile(file);
    // So that the same file can be chosen again, once it is mended.
    currentTarget.value = "";
  }

  function paste(event: ClipboardEvent) {
    const file = event.clipboardData?.files[0];
    const text = event.clipboardData?.getData("text") ?? "";
    if (text ? text.length <= LONGEST_SHOWN : !file) return;
    event.preventDefault();
    void (file && !text ? importFile(file) : openText(text));
  }

  function submit(event: Event) {
    event.preventDefault();
    void openText(typed.value);
  }

  return (
    <form onSubmit={submit}>
      <div class="drop" data-held={isHeld || undefined}>
        <Button icon={faFolderOpen} onClick={() => picker.current?.click()}>
          {t("open.choose")}
        </Button>
        <input ref={picker} type="file" hidden onChange={pick} />
        <p class="hint">{t("open.drop", MOST_MEGABYTES)}</p>
      </div>
      <label>
        <span>{t("open.paste")}</span>
        <textarea
          class="field"
          rows={5}
          spellcheck={false}
          autocapitalize="off"
          placeholder="1. e4 e5 2. Nf3"
          value={typed.value}
          onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
          onPaste={paste}
        />
      </label>
      {fault && (
        <p class="error" role="alert">
          {fault}
        </p>
      )}
      <Button type="submit" look="primary">
        {t("open.go")}
      </Button>
    </form>
  );
}

/** A file may hold tens of thousands. */
const SHOWN_AT_A_TIME = 30;
const FEWEST_TO_SEARCH = 8;

/** Without case or accents, which a file and its reader seldom agree on. */
const plain = (text: string) =>
  text
    .normalize("NFD")
    .replace(/\p{Mark}/gu, "")
    .toLowerCase()
    .replaceAll("đ", "d");

/** Every game of a file, in order, with what is wrong with those that cannot be read. */
function GameChoice({ games }: { games: readonly Result<GameRecord>[] }) {
  const [sought, setSought] = useState("");
  const [showsBad, setShowsBad] = useState(false);
  const [count, setCount] = useState(SHOWN_AT_A_TIME);
  const badCount = useMemo(() => games.filter(({ ok }) => !ok).length, [games]);
  const found = useMemo(() => {
    const wanted = plain(sought.trim());
    const fits = ({ names, date }: GameRecord) =>
      plain(`${names.join(" ")} ${date ?? ""}`).includes(wanted);
    return [...games.entries()].filter(([, read]) =>
      showsBad ? !read.ok : !wanted || (read.ok && fits(read.value)),
    );
  }, [games, sought, showsBad]);

  return (
    <>
      <p role="status">
        {t("open.found", games.length)}{" "}
        {badCount > 0 && <strong class="error">{t("open.bad", badCount)} </strong>}
        {badCount > 0 && games.length >= FEWEST_TO_SEARCH && (
          <Button look="link" onClick={() => setShowsBad(!showsBad)}>
            {t(showsBad ? "open.showAll" : "open.showBad")}
          </Button>
        )}
      </p>
      {games.length >= FEWEST_TO_SEARCH && !showsBad && (
        <input
          class="field"
          type="search"
          aria-label={t("open.find")}
          placeholder={t("open.find")}
          value={sought}
          onInput={({ currentTarget }) => setSought(currentTarget.value)}
        />
      )}
      {found.length === 0 && <p class="hint">{t("open.none")}</p>}
      <ul>
        {found.slice(0, count).map(([index, read]) => (
          <li key={index}>
            {read.ok ? (
              <GameLink number={index + 1} record={read.value} />
            ) : (
              <p class="error">{describeFault(read.error)}</p>
            )}
          </li>
        ))}
      </ul>
      {found.length > count && (
        <Button onClick={() => setCount(count + SHOWN_AT_A_TIME)}>
          {t("app.more", found.length - count)}
        </Button>
      )}
    </>
  );
}

function GameLink({ number, record }: { number: number; record: GameRecord }) {
  const { names, date, moves, result } = record;
  const gameView = useLoaded(GAME_VIEWS[record.game])?.gameView;
  const facts = [
    gameView?.present(record.options).title,
    date,
    t("open.moves", Math.ceil(moves.length / 2)),
  ];
  return (
    <a href={reviewPathOfGame(record)}>
      <span class="hint">{number}</span>
      <div>
        <bdi>
          {names.some(Boolean)
            ? t("open.players", names[0] || "?", names[1] || "?")
            : t("open.unnamed", number)}
        </bdi>
        <p class="hint">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      {result && result.reason !== ABANDONED && <b>{["1–0", "0–1", "½–½"][result.winner ?? 2]}</b>}
    </a>
  );
}
