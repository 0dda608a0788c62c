import { useEffect, useMemo } from "preact/hooks";
import { endOf, type Line, type MoveNode, MoveTree, movesTo } from "#core/games/move-tree";
import type { Options } from "#core/games/rules";
import { isClosed, MOVES_TO_KEEP_SEAT } from "#core/match/match";
import { type Policy, policyOf } from "#core/match/policy";
import type { Action } from "#core/match/requests";
import { firstMarkOf, type RoundView, recordOf } from "#core/match/view";
import { other, SEATS, Seat, seatDue, sideOfSeat } from "#core/sides";
import { makeReviewPath } from "../files/review-link";
import { type GameView, type Presenter, usePresenter } from "../games/view";
import { t } from "../locales";
import { lastRoom, type Session, type Snapshot } from "../session/session";
import { shortName } from "../ui/names";
import { roomPath } from "../ui/paths";

/** The match as its screen draws it. It counts an unsent move as played. */
export interface MatchModel extends FollowedRound {
  readonly session: Session;
  readonly policy: Policy;
  readonly match: Snapshot;
  /** The end of the line. */
  readonly reached: MoveNode;
  readonly turn: number;
  /** Null once the round is over. */
  readonly toMove: Seat | null;
  /** The seats that this screen plays: none for a spectator, both on a shared device. */
  readonly plays: readonly Seat[];
  readonly hasUnsentMove: boolean;
  /** The same for as long as moves are only added: any other change of turn raises it. */
  readonly era: number;
  /** For the reader's own seat, or on a shared device for the one to move. */
  act(action: Action, seat?: Seat): Promise<boolean>;
}

/** A round, followed through its rules. */
export interface FollowedRound {
  readonly game: Presenter;
  readonly tree: MoveTree;
  readonly line: Line;
  /** The line stops short of the round's moves. */
  readonly isUnplayable: boolean;
}

export function useFollowedRound(
  gameView: GameView,
  options: Options,
  round: RoundView,
  number: number,
): FollowedRound {
  const game = usePresenter(gameView, options, firstMarkOf(round));
  const tree = useMemo(() => new MoveTree(game.rules, round.start), [number, round.start]);
  const { line, error } = tree.follow(round.moves);
  useEffect(() => {
    if (error) console.error(`Round ${number} cannot be followed: ${error.message}`);
  }, [error?.message]);
  return { game, tree, line, isUnplayable: error !== null };
}

export function useMatchModel(gameView: GameView, match: Snapshot, session: Session): MatchModel {
  const stored = useFollowedRound(gameView, match.options, match, match.round);
  const { game, tree } = stored;
  const unsent = session.unsent.value.find((action) => action.type === "move");
  const hoped = unsent && tree.play(endOf(stored.line), unsent.move);
  const line = hoped ? tree.follow(movesTo(hoped)).line : stored.line;

  let { toMove } = match;
  if (hoped && toMove !== null) {
    const isOver = game.rules.outcome(hoped.state) !== null;
    toMove = isOver ? null : seatDue(match.firstSeat, hoped.state);
  }
  const ownSeats = match.you === null ? [] : [match.you];
  // One that has gone online is only to be looked at here, so that the two cannot differ.
  const sharedSeats = match.continuedAs ? [] : SEATS;
  return {
    ...stored,
    line,
    session,
    // Only the server knows whether an online match is a tournament's.
    policy: session.policy.hasLink ? policyOf(match) : session.policy,
    match,
    reached: endOf(line),
    turn: match.turn + line.length - stored.line.length,
    toMove,
    plays: session.policy.sharesScreen ? sharedSeats : ownSeats,
    hasUnsentMove: unsent !== undefined,
    era: match.turn - match.moves.length,
    act: (action, seat = match.you ?? toMove ?? Seat.Host) => session.act(seat, action),
  };
}

/** This screen can move now. */
export const isDue = ({ toMove, plays, hasUnsentMove }: MatchModel): boolean =>
  toMove !== null && plays.includes(toMove) && !hasUnsentMove;

/** The guest's seat is there to be taken. */
export const isInviting = ({ match }: MatchModel): boolean => !match.seats[1] && !isClosed(match);

/** The reader is asked to join. The socket may tell of their joining before the answer does. */
export const isInvitee = (model: MatchModel): boolean =>
  model.match.you === null &&
  (isInviting(model) || model.session.unsent.value.some(({ type }) => type === "join"));

/** The reader plays someone who can be invited again. */
export const hasFriend = ({ match: { you, seats }, policy }: MatchModel): boolean =>
  policy.hasLink && you !== null && seats[1] !== null && !seats[other(you)]?.erased;

/** The host may want the guest's seat for someone else, unless a room has vouched for them. */
export const isSeatInDoubt = ({ match, policy }: MatchModel): boolean =>
  policy.hasLink &&
  !match.room &&
  match.seats[1] !== null &&
  !match.seats.some((seat) => seat?.erased) &&
  match.guestMoves < MOVES_TO_KEEP_SEAT &&
  !isClosed(match);

/** Null unless the match is in a room that the reader belongs to, or has just come from. */
export function roomPathOf({ match }: MatchModel): string | null {
  const visited = match.room && lastRoom.read();
  const id = match.room?.id ?? (visited?.matches.includes(match.id) && visited.id);
  return id ? roomPath(id) : null;
}

/** Where leaving leads. */
export const exitOf = (model: MatchModel): string => roomPathOf(model) ?? "/";

export const mayChat = ({ plays, policy }: MatchModel): boolean =>
  (plays.length > 0 || policy.sharesScreen) && policy.writing !== null;

/** Who made the last move that was not a pass. */
export const lastMoverOf = ({ match, reached }: MatchModel): Seat | undefined =>
  reached.last && seatDue(match.firstSeat, reached.last.before);

export function fullNameOf(
  { match: { seats, you, invited }, policy }: MatchModel,
  seat: Seat,
): string {
  const name = seats[seat] ? seats[seat].name : invited;
  if (name) return name;
  if (seats[seat]?.erased) return t("seat.erased");
  if (policy.sharesScreen) return t("seat.default.shared", seat + 1);
  if (you === null) return t(`seat.default.${seat}`);
  return t(seat === you ? "seat.default.you" : "seat.friend");
}

/** Short enough that a sentence about it does not push the board about on a phone. */
export function nameOf(model: MatchModel, seat: Seat, longest?: number): string {
  return shortName(fullNameOf(model, seat), fullNameOf(model, other(seat)), longest);
}

/** Empty in an even match. */
export function describeOdds(model: MatchModel): string {
  const { odds, you } = model.match;
  if (!odds) return "";
  const what = t(`odds.${odds.name}`).toLowerCase();
  const isOwn = odds.seat === (isInvitee(model) ? Seat.Guest : you);
  return isOwn ? t("odds.yours", what) : t("odds.given", nameOf(model, odds.seat), what);
}

export const mayChooseMark = ({ game, match, reached, plays }: MatchModel): boolean =>
  game.rules.marks === "chosen" &&
  match.round === 1 &&
  reached.ply === 0 &&
  !match.outcome &&
  plays.includes(match.firstSeat);

/** Null until the round is over, so that no one is offered the computer's help in it. */
export function reviewPathOf(
  { match }: MatchModel,
  number: number,
  round: RoundView,
): string | null {
  if (!round.outcome || round.moves.length === 0) return null;
  return makeReviewPath({
    record: recordOf(match, number, round),
    side: match.you === null ? null : sideOfSeat(round, match.you),
    from: location.pathname,
  });
}
