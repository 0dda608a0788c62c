import "./player-bar.css";
import { faEye, faTrophy } from "@fortawesome/free-solid-svg-icons";
import { SEATS, type Seat, sideOfSeat } from "#core/match/match";
import type { Material, Presenter } from "../games/face";
import { t } from "../locales";
import { Icon } from "../ui/icon";
import { Clock } from "./clock";
import type { History } from "./history";
import { fullNameOf } from "./names";
import { pointsOf } from "./result";
import type { Situation } from "./situation";

interface Props {
  readonly situation: Situation;
  /** The piece, the count and the trophy go with the position that is shown. */
  readonly history: History;
  readonly seat: Seat;
  readonly place: "far" | "near";
}

export function PlayerBar({ situation, history, seat, place }: Props) {
  const { match, session, toMove } = situation;
  const { game, round, shown } = history;
  const occupant = match.seats[seat];
  const side = sideOfSeat(round.firstSeat, seat);
  const hasScore = match.round > 1 || SEATS.some((each) => pointsOf(match.score, each) !== "0");
  const emptyName = t(match.you === null ? "seat.yours" : "seat.friend");
  // While this page is offline it cannot know who else is there.
  const knowsPresence = session.kind === "online" && session.link.value === "live";
  const showsWatchers = place === "near" && knowsPresence && match.seats[1] && match.watching > 0;
  return (
    <div
      class="player"
      data-place={place}
      data-seat={seat}
      data-empty={!occupant || undefined}
      data-to-move={seat === toMove || undefined}
    >
      <span class="player-token" role="img" aria-label={game.sides[side].name}>
        <game.Piece letter={game.sides[side].piece} />
      </span>
      {game.tally && <span class="player-tally">{game.tally(shown.state, side)}</span>}
      <div class="player-words">
        <div>
          <bdi class="player-name">
            {occupant || match.invited ? fullNameOf(situation, seat) : emptyName}
          </bdi>
          {hasScore && (
            <span class="player-points">{t("seat.points", pointsOf(match.score, seat))}</span>
          )}
          {round.outcome?.winner === seat && (
            <span class="player-trophy" role="img" aria-label={t("seat.winner")}>
              <Icon shape={faTrophy} />
            </span>
          )}
        </div>
        <div>
          <span class="player-note" role="status">
            {seat === match.you && occupant?.name && t("seat.you")}
            {seat !== match.you && session.computer && t("seat.level", session.computer.level)}
            {!occupant && match.you !== null && t("seat.empty")}
            {occupant && seat !== match.you && knowsPresence && (
              <span class="presence" data-online={occupant.online}>
                {t(occupant.online ? "seat.here" : "seat.away")}
              </span>
            )}
          </span>
          {game.material && <Captured game={game} {...game.material(shown.state, side)} />}
          {showsWatchers && (
            <span class="watchers">
              <Icon shape={faEye} /> {match.watching}{" "}
              <span>{t("seat.watching", match.watching)}</span>
            </span>
          )}
        </div>
      </div>
      <Clock match={match} seat={seat} />
    </div>
  );
}

function Captured({ game, captured, lead }: Material & { game: Presenter }) {
  if (captured.length === 0) return null;
  return (
    <span class="captured">
      <span role="img" aria-label={t("seat.captured", captured.map(game.pieceName).join(", "))}>
        {captured.map((letter, index) => (
          <game.Piece key={index} letter={letter} />
        ))}
      </span>
      {lead > 0 && `+${lead}`}
    </span>
  );
}
