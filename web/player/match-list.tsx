import "./match-list.css";
import { faEye, faEyeSlash } from "@fortawesome/free-solid-svg-icons";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Side } from "#core/sides";
import { Miniature } from "../board/miniature";
import { GAME_VIEWS } from "../games/registry";
import { ErasureWarning } from "../lobby/erasure-warning";
import { language, t } from "../locales";
import { matchesOnDevice } from "../session/device-store";
import { Button } from "../ui/button";
import { useLoaded } from "../ui/hooks";
import { listError, myMatches } from "./matches";
import { NotificationsDialog } from "./notifications";
import { knowsPrivateLink, PrivateLinkDialog } from "./private-link";
import { byUrgency, deviceRow, onlineRow, type Row } from "./rows";

/** Each miniature is a hundred cells or more, so only these are drawn until more are asked for. */
const SHOWN_AT_FIRST = 6;
const SHOWN_MORE = 24;

export function MatchList() {
  const onDevice = useMemo(matchesOnDevice, [myMatches.value]);
  const [count, setCount] = useState(SHOWN_AT_FIRST);
  const [wantsHidden, setWantsHidden] = useState(false);
  const all = [...myMatches.value.map(onlineRow), ...onDevice.map(deviceRow)].sort(byUrgency);
  if (all.length === 0 && !listError.value) return null;

  const hiddenCount = all.filter(({ isHidden }) => isHidden).length;
  const showsHidden = wantsHidden && hiddenCount > 0;
  if (wantsHidden && !showsHidden) setWantsHidden(false);
  const rows = all.filter(({ isHidden }) => isHidden === showsHidden);
  return (
    <section class="matches">
      <h2>{t(showsHidden ? "list.hiddenHeading" : "list.heading")}</h2>
      {listError.value && (
        <p class="hint" role="status">
          {t(listError.value === "network" ? "list.offline" : "list.unavailable")}
        </p>
      )}
      <ul>
        {rows.slice(0, count).map((row) => (
          <Entry key={row.path} row={row} />
        ))}
      </ul>
      {onDevice.length > 0 && <ErasureWarning />}
      <SeatKeeping>
        {rows.length > count && (
          <Button look="link" onClick={() => setCount(count + SHOWN_MORE)}>
            {t("app.more", rows.length - count)}
          </Button>
        )}
        {hiddenCount > 0 && (
          <Button look="link" onClick={() => setWantsHidden(!showsHidden)}>
            {showsHidden ? t("list.back") : t("list.hidden", hiddenCount)}
          </Button>
        )}
      </SeatKeeping>
    </section>
  );
}

function Entry({ row }: { row: Row }) {
  const { position, firstMark, isHidden } = row;
  const gameView = useLoaded(GAME_VIEWS[row.game])?.gameView;
  const drawn = useMemo(() => {
    const game = gameView?.present({ ...gameView.defaults, ...row.options }, firstMark);
    if (!game) return null;
    const scene = game.scene({ position, side: Side.First, earlier: [] });
    const isFlipped = game.facesPlayer && row.isSecond;
    return {
      title: game.title,
      board: <Miniature art={game} scene={scene} isFlipped={isFlipped} />,
    };
  }, [gameView, position, firstMark, row.isSecond, language.value]);

  const label = t(isHidden ? "row.show" : "row.hide", row.who);
  return (
    <li data-yours={row.isYours || undefined}>
      <a href={row.path}>
        <figure>{drawn?.board}</figure>
        <div>
          <bdi>{row.who}</bdi>
          <p class="hint">{[drawn?.title, row.score].filter(Boolean).join(" · ")}</p>
          <p>{row.state}</p>
        </div>
      </a>
      <Button
        look="quiet"
        icon={isHidden ? faEye : faEyeSlash}
        aria-label={label}
        title={label}
        onClick={() => row.setHidden(!isHidden)}
      />
    </li>
  );
}

/** Under the list: its own links, then the private link and notifications. */
function SeatKeeping({ children }: { children: ComponentChildren }) {
  const [open, setOpen] = useState<"private" | "push" | null>(null);
  const close = () => setOpen(null);
  const isAnyUnfinished = myMatches.value.some(({ joined, outcome }) => joined && !outcome);
  return (
    <>
      <p class="list-links">
        {children}
        {myMatches.value.length > 0 &&
          (["private", "push"] as const).map((dialog) => (
            <Button key={dialog} look="link" onClick={() => setOpen(dialog)}>
              {t(dialog)}
            </Button>
          ))}
      </p>
      {isAnyUnfinished && !knowsPrivateLink.value && (
        <aside>
          <p>{t("keep.text")}</p>
          <Button look="quiet" onClick={() => (knowsPrivateLink.value = true)}>
            {t("keep.no")}
          </Button>
          <Button onClick={() => setOpen("private")}>{t("keep.yes")}</Button>
        </aside>
      )}
      {open === "private" && <PrivateLinkDialog onClose={close} />}
      {open === "push" && <NotificationsDialog onClose={close} />}
    </>
  );
}
