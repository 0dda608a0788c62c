import { other, type Rules } from "../games/rules";
import type { Action } from "../protocol";
import { ok, type Refused, type Result, refuse } from "../refusal";
import { type Match, type Round, type Seat, scoreAfter, seatOf, seatToMove } from "./match";
import { playMove } from "./round";

type ActionOf<Type extends Action["type"]> = Extract<Action, { type: Type }>;

/** The match after a player's action. An action that changes nothing returns the same object. */
export function act(
  rules: Rules,
  match: Match,
  player: string,
  action: Action,
  now: number,
): Result<Match> {
  const seat = seatOf(match, player);
  if (action.type === "join") {
    return seat === null ? join(match, player, action.name, now) : ok(match);
  }
  if (seat === null) return refuse("not-seated", "Only the two players can do that.");

  switch (action.type) {
    case "move":
      return move(rules, match, seat, action, now);
    case "resign":
      return resign(match, seat, action, now);
  }
}

function join(match: Match, player: string, name: string, now: number): Result<Match> {
  const [host, guest] = match.seats;
  if (guest) return refuse("seat-taken", "Someone else has taken the free seat.");
  return ok({ ...match, seats: [host, { player, name }], changedAt: now });
}

function move(
  rules: Rules,
  match: Match,
  seat: Seat,
  action: ActionOf<"move">,
  now: number,
): Result<Match> {
  const refused = refuseUnlessInPlay(match, action);
  if (refused) return refused;
  if (seatToMove(match.round) !== seat) {
    return refuse("not-your-turn", "It is the other player's move.");
  }
  const played = playMove(rules, match.round, action.move);
  if (!played.ok) return played;
  const plies = played.value.moves.length - match.round.moves.length;
  return ok(withRound(match, played.value, plies, now));
}

function resign(match: Match, seat: Seat, action: ActionOf<"resign">, now: number): Result<Match> {
  const outcome = { winner: other(seat), reason: "resignation" };
  return (
    refuseUnlessInPlay(match, action) ?? ok(withRound(match, { ...match.round, outcome }, 1, now))
  );
}

/** `seen` is what the player was looking at when they acted. */
function refuseUnlessInPlay(match: Match, seen: { turn?: number; round?: number }): Refused | null {
  const { turn = match.turn, round = match.round.number } = seen;
  if (round !== match.round.number) {
    return refuse("stale", `The match is in round ${match.round.number}, not ${round}.`);
  }
  if (turn !== match.turn) {
    return refuse("stale", `The match is at turn ${match.turn}, not ${turn}.`);
  }
  return match.round.outcome && refuse("round-over", "This round is over.");
}

function withRound(match: Match, round: Round, turns: number, now: number): Match {
  const score = scoreAfter(match.score, round.outcome);
  return { ...match, round, score, turn: match.turn + turns, changedAt: now };
}
