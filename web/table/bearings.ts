import { other } from "#core/games/rules";
import { sideOfSeat } from "#core/match/match";
import type { Controls } from "./controls";
import { isInvitee, type Situation } from "./situation";

/** Which seat is at the bottom of the screen, and whether the board is turned to match. */
export function bearingsOf(situation: Situation, { history, isTurnedRound }: Controls) {
  const { game, round } = history;
  // With no one side the reader's, the board keeps still as the players change sides.
  const neutral = game.facesPlayer ? round.firstSeat : 0;
  const own = situation.match.you ?? (isInvitee(situation) ? 1 : neutral);
  const near = isTurnedRound.value ? other(own) : own;
  const isFlipped = game.facesPlayer
    ? sideOfSeat(round.firstSeat, near) === 1
    : isTurnedRound.value;
  return { near, isFlipped };
}
