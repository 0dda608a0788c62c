// What needs both players: a draw, a takeback, a restart and a rematch.

import { LIMITS } from "../limits";
import { notAllowed, ok, type Refused, type Result } from "../refusal";
import {
  type Actor,
  beginRound,
  type Change,
  change,
  endRound,
  refuseIfStale,
  refuseUnlessInPlay,
  withRound,
} from "./change";
import { mayRun, rewindClock } from "./clock";
import { isClosed, type Match, MOVES_TO_KEEP_SEAT, type Offer } from "./match";
import { policyOf } from "./policy";
import type { ActionOf } from "./requests";
import { realMoves, rewindRound, roundAfter } from "./round";

export function offer(actor: Actor, action: ActionOf<"offer">): Result<Change> {
  const { match, seat } = actor;
  const refused = refuseIfUntimely(match, action);
  if (refused) return refused;

  const standing = match.offer;
  if (standing && standing.kind !== action.kind) {
    return notAllowed("offer-stands", `An offer of a ${standing.kind} must be answered first.`);
  }
  if (standing) return ok(standing.by === seat ? change(match) : carryOut(actor, standing));

  const made = { kind: action.kind, by: seat };
  const impossible = refuseIfImpossible(match, made);
  if (impossible) return impossible;
  if (!needsConsent(match, made)) return ok(carryOut(actor, made));
  return ok(change({ ...match, offer: made }, { type: "offered", by: seat }));
}

export function accept(actor: Actor, action: ActionOf<"accept">): Result<Change> {
  const { match, seat } = actor;
  const refused = refuseIfUntimely(match, action);
  if (refused) return refused;
  if (match.offer?.kind !== action.kind || match.offer.by === seat) {
    return notAllowed("no-offer", `The other player has not offered a ${action.kind}.`);
  }
  return ok(carryOut(actor, match.offer));
}

export function decline({ match, seat }: Actor, { kind }: ActionOf<"decline">): Result<Change> {
  const standing = match.offer;
  if (!standing || (kind ?? standing.kind) !== standing.kind) return ok(change(match));
  const type = standing.by === seat ? "withdrawn" : "declined";
  return ok(change({ ...match, offer: null }, { type, by: seat }));
}

/** A host who is still alone may undo their own moves. */
function needsConsent(match: Match, { kind }: Offer): boolean {
  const undoesOwnMoves = !match.seats[1] && (kind === "takeback" || kind === "restart");
  return policyOf(match).offersNeedConsent && !undoesOwnMoves;
}

function refuseIfUntimely(match: Match, action: ActionOf<"offer" | "accept">): Refused | null {
  return (action.kind === "rematch" ? refuseIfStale : refuseUnlessInPlay)(match, action);
}

function refuseIfImpossible({ round, seats }: Match, { kind, by }: Offer): Refused | null {
  if (kind === "takeback" && !realMoves(round).some(({ seat }) => seat === by)) {
    return notAllowed("no-move", "You have made no move in this round to take back.");
  }
  if (kind !== "rematch") return null;
  if (!round.outcome) return notAllowed("in-play", "This round is not over.");
  if (!seats[1] && isClosed(round)) return notAllowed("closed", "This match is closed.");
  if (round.number < LIMITS.rounds) return null;
  return notAllowed("round-limit", `A match has at most ${LIMITS.rounds} rounds.`);
}

function carryOut(actor: Actor, { kind, by }: Offer): Change {
  const { rules, match, seat, now } = actor;
  const { round } = match;
  const rewound = { type: "rewound", by: seat } as const;
  switch (kind) {
    case "draw":
      return endRound(match, { winner: null, reason: "agreement" }, seat, now);
    case "takeback":
      return change(takeBack({ ...actor, seat: by }), rewound);
    case "restart":
      return change(beginRound(match, rewindRound(rules, round, round.floor), now), rewound);
    case "rematch": {
      const firstRound = match.guestMoves < MOVES_TO_KEEP_SEAT ? (match.firstRound ?? round) : null;
      const next = { ...roundAfter(rules, round), beganAt: now };
      const begun = beginRound({ ...match, firstRound }, next, now);
      return change(begun, { type: "rematched", by: seat, finished: round });
    }
  }
}

/** Back to just before this seat's last real move. */
function takeBack({ rules, match, seat, now }: Actor): Match {
  const moves = realMoves(match.round);
  const undone = moves.slice(moves.findLastIndex((move) => move.seat === seat));
  const round = rewindRound(rules, match.round, undone[0]?.ply ?? match.round.floor);
  const rewound = withRound(match, round, now);
  if (!match.clock) return rewound;

  const seats = undone.map((move) => move.seat);
  const keepsRunning = match.clock.runningSince !== null && mayRun(match.clock, rewound);
  const runningSince = keepsRunning ? now : null;
  return { ...rewound, clock: { ...rewindClock(match.clock, seats), runningSince } };
}
