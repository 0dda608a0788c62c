import "./match-list.css";
import { faEye, faEyeSlash } from "@fortawesome/free-solid-svg-icons";
import { useMemo, useState } from "preact/hooks";
import { listTrouble, myMatches } from "../../away/my-matches";
import { Miniature } from "../../board/miniature";
import { matchesOnDevice } from "../../connection/device-store";
import { FACES } from "../../games/registry";
import { t } from "../../locales";
import { Button } from "../../ui/button";
import { useLoaded } from "../../ui/use-loaded";
import { byUrgency, deviceRow, onlineRow, type Row } from "./rows";
import { SeatKeeping } from "./seat-keeping";

/** Each miniature is a hundred cells or more, so only these are drawn until more are asked for. */
const SHOWN_AT_FIRST = 6;
const SHOWN_MORE = 24;

export function MatchList() {
  const onDevice = useMemo(matchesOnDevice, []);
  const [count, setCount] = useState(SHOWN_AT_FIRST);
  const [wantsHidden, setWantsHidden] = useState(false);
  const all = [...myMatches.value.map(onlineRow), ...onDevice.map(deviceRow)].sort(byUrgency);
  if (all.length === 0 && !listTrouble.value) return null;

  const hiddenCount = all.filter(({ isHidden }) => isHidden).length;
  const showsHidden = wantsHidden && hiddenCount > 0;
  if (wantsHidden && !showsHidden) setWantsHidden(false);
  const rows = all.filter(({ isHidden }) => isHidden === showsHidden);
  return (
    <section class="matches">
      <h2>{t(showsHidden ? "list.hiddenHeading" : "list.heading")}</h2>
      {listTrouble.value && (
        <p class="hint" role="status">
          {t(listTrouble.value === "network" ? "list.offline" : "list.unavailable")}
        </p>
      )}
      <ul>
        {rows.slice(0, count).map((row) => (
          <Entry key={row.path} row={row} />
        ))}
      </ul>
      <SeatKeeping>
        {rows.length > count && (
          <Button look="link" onClick={() => setCount(count + SHOWN_MORE)}>
            {t("list.more", rows.length - count)}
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
  const face = useLoaded(FACES[row.game])?.face;
  const drawn = useMemo(() => {
    const game = face?.present(row.options, firstMark);
    if (!game) return null;
    const scene = game.scene({ position, side: 0, earlier: [] });
    const isFlipped = game.facesPlayer && row.isSecond;
    return {
      title: game.title,
      board: <Miniature art={game} scene={scene} isFlipped={isFlipped} />,
    };
  }, [face, position, firstMark, row.isSecond]);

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
