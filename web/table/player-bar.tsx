import "./player-bar.css";
import { faTrophy } from "@fortawesome/free-solid-svg-icons";
import type { ComponentChildren } from "preact";
import { type Seat, sideOfSeat } from "../../worker/core/match/match";
import { t } from "../i18n/t";
import { Icon } from "../ui/icon";
import { fullNameOf, type Situation } from "./situation";

interface Props {
  readonly situation: Situation;
  readonly seat: Seat;
  readonly place: "far" | "near";
  /** While this page is offline it cannot know who else is there. */
  readonly knowsPresence: boolean;
  readonly children?: ComponentChildren;
}

export function PlayerBar({ situation, seat, place, knowsPresence, children }: Props) {
  const { game, match, reached, toMove } = situation;
  const occupant = match.seats[seat];
  const side = sideOfSeat(match.firstSeat, seat);
  const emptyName = t(match.you === null ? "seat.yours" : "seat.friend");
  const isOther = seat !== match.you;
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
      {game.tally && <span class="player-tally">{game.tally(reached.state, side)}</span>}
      <bdi class="player-name">{occupant ? fullNameOf(match, seat) : emptyName}</bdi>
      <span class="player-note" role="status">
        {!isOther && occupant?.name && t("seat.you")}
        {!occupant && match.you !== null && t("seat.empty")}
        {occupant && isOther && knowsPresence && (
          <span class="presence" data-online={occupant.online}>
            {t(occupant.online ? "seat.here" : "seat.away")}
          </span>
        )}
      </span>
      {match.outcome?.winner === seat && (
        <span class="player-trophy" role="img" aria-label={t("seat.winner")}>
          <Icon shape={faTrophy} />
        </span>
      )}
      {children}
    </div>
  );
}
