import "./device-list.css";
import { useMemo } from "preact/hooks";
import { type Match, SEATS } from "../../../worker/core/match/match";
import { Miniature } from "../../board/miniature";
import { matchesOnDevice } from "../../connection/device-store";
import { FACES } from "../../games/registry";
import { t as common } from "../../i18n/t";
import { pointsOf } from "../../table/result";
import { useLoaded } from "../../ui/use-loaded";
import { t } from "./words";

const SHOWN_AT_FIRST = 3;

/** The way back to matches on this device, which have no link to keep. */
export function DeviceList() {
  const matches = useMemo(matchesOnDevice, []);
  const list = (some: Match[]) => (
    <div class="match-list">
      {some.map((match) => (
        <Entry key={match.id} match={match} />
      ))}
    </div>
  );
  if (matches.length === 0) return null;
  return (
    <section class="matches">
      <h2>{t("device.list")}</h2>
      {list(matches.slice(0, SHOWN_AT_FIRST))}
      {matches.length > SHOWN_AT_FIRST && (
        <details>
          <summary>{t("device.older")}</summary>
          {list(matches.slice(SHOWN_AT_FIRST))}
        </details>
      )}
    </section>
  );
}

function Entry({ match: { id, game: gameId, options, round, seats, score } }: { match: Match }) {
  const game = useLoaded(FACES[gameId])?.face.present(options, round.firstMark);
  const [host, guest] = SEATS.map((seat) => (
    <bdi key={seat}>{seats[seat]?.name || common("seat.default.shared", seat + 1)}</bdi>
  ));
  return (
    <a href={`/d/${id}`}>
      <figure>{game && <Miniature art={game} scene={game.scene(round.state)} />}</figure>
      <div>
        <strong>
          {host}
          <span>{`${pointsOf(score, 0)} – ${pointsOf(score, 1)}`}</span>
          {guest}
        </strong>
        <p class="hint">{game && t("device.entry", game.title, round.number)}</p>
      </div>
    </a>
  );
}
