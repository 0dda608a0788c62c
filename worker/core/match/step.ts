import type { Rules } from "../games/rules";
import type { MatchAction } from "../protocol";
import { NOT_SEATED, ok, type Result } from "../refusal";
import { type Match, seatOf } from "./match";
import { accept, decline, offer } from "./offers";
import { chooseMark, close, move, resign } from "./play";
import { join, rename, unseat } from "./seats";

/** The match after a player's action. An action that changes nothing returns the same object. */
export function act(
  rules: Rules,
  match: Match,
  player: string,
  action: MatchAction,
  now: number,
): Result<Match> {
  const seat = seatOf(match, player);
  if (action.type === "join") {
    return seat === null ? join(match, { player, name: action.name }, now) : ok(match);
  }
  if (seat === null) return NOT_SEATED;

  const actor = { rules, match, seat, now };
  switch (action.type) {
    case "move":
      return move(actor, action);
    case "mark":
      return chooseMark(actor, action);
    case "resign":
      return resign(actor, action);
    case "close":
      return close(actor, action);
    case "offer":
      return offer(actor, action);
    case "accept":
      return accept(actor, action);
    case "decline":
      return decline(actor, action);
    case "unseat":
      return unseat(actor, action);
    case "rename":
      return rename(actor, action);
  }
}
