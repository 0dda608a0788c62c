import { useMemo } from "preact/hooks";
import { PASS } from "#core/games/rules";
import { isClosed, SEATS, type Seat, seatWithSide } from "#core/match/match";
import type { Action, RoundView } from "#core/protocol";
import type { Session, Snapshot } from "../connection/session";
import type { Face, Presenter } from "../games/face";
import { endOf, type Line, type Reached, Replay } from "./replay";

/** A round, followed through its rules. */
export interface Followed {
  readonly game: Presenter;
  readonly line: Line;
}

/** What the parts of the table are drawn from. It counts an unsent move as played. */
export interface Situation extends Followed {
  readonly session: Session;
  readonly match: Snapshot;
  readonly reached: Reached;
  readonly moves: readonly string[];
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

export function useFollowed(face: Face, match: Snapshot, round: RoundView): Followed {
  const firstMark = round.marks[round.firstSeat];
  // Options never change, though every view brings a new copy of them.
  const game = useMemo(() => face.present(match.options, firstMark), [face, firstMark]);
  const replay = useMemo(() => new Replay(game.rules, round.start), [game, round.start]);
  return { game, line: replay.line(round.moves) };
}

export function useSituation(face: Face, match: Snapshot, session: Session): Situation {
  const unsent = session.unsent.value.find((action) => action.type === "move");
  // The pass is followed only where it is forced, just as the server will play it.
  const hoped = unsent ? [...match.moves, unsent.move, PASS] : match.moves;
  const { game, line } = useFollowed(face, match, { ...match, moves: hoped });
  const reached = endOf(line);
  const isOver = match.outcome || (unsent && game.rules.outcome(reached.state));
  const toMove = isOver ? null : seatWithSide(match.firstSeat, reached.state.side);
  const era = match.turn - match.moves.length;
  const ownSeats = match.you === null ? [] : [match.you];
  return {
    game,
    line,
    session,
    match,
    reached,
    moves: hoped.slice(0, reached.plies),
    turn: era + reached.plies,
    toMove,
    plays: session.kind === "shared" ? SEATS : ownSeats,
    hasUnsentMove: unsent !== undefined,
    era,
    act: (action, seat = match.you ?? toMove ?? 0) => session.act(seat, action),
  };
}

/** The guest's seat is there to be taken. */
export const isInviting = ({ match }: Situation): boolean => !match.seats[1] && !isClosed(match);

/** The reader is asked to join. The socket may tell of their joining before the answer does. */
export const isInvitee = (situation: Situation): boolean =>
  situation.match.you === null &&
  (isInviting(situation) || situation.session.unsent.value.some(({ type }) => type === "join"));

export const mayChat = ({ plays, session }: Situation): boolean =>
  plays.length > 0 && !session.computer;

/** Who made the last move that was not a pass. */
export const lastMoverOf = ({ match, reached }: Situation): Seat | undefined =>
  reached.last && seatWithSide(match.firstSeat, reached.last.before.side);
