import { useMemo } from "preact/hooks";
import { PASS } from "#core/games/rules";
import { isClosed } from "#core/match/match";
import type { Action, RoundView } from "#core/protocol";
import { other, SEATS, type Seat, seatWithSide } from "#core/sides";
import { endOf, type Line, type Reached, Replay } from "../analysis/cursor";
import type { GameView, Presenter } from "../games/view";
import { t } from "../locales";
import type { Session, Snapshot } from "../session/session";

/** A round, followed through its rules. */
export interface Followed {
  readonly game: Presenter;
  readonly line: Line;
}

/** What the parts of the table are drawn from. It counts an unsent move as played. */
export interface MatchModel extends Followed {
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

export function useFollowed(gameView: GameView, match: Snapshot, round: RoundView): Followed {
  const firstMark = round.marks[round.firstSeat];
  // Options never change, though every view brings a new copy of them.
  const game = useMemo(() => gameView.present(match.options, firstMark), [gameView, firstMark]);
  const replay = useMemo(() => new Replay(game.rules, round.start), [game, round.start]);
  return { game, line: replay.line(round.moves) };
}

export function useSituation(gameView: GameView, match: Snapshot, session: Session): MatchModel {
  const unsent = session.unsent.value.find((action) => action.type === "move");
  // The pass is followed only where it is forced, just as the server will play it.
  const hoped = unsent ? [...match.moves, unsent.move, PASS] : match.moves;
  const { game, line } = useFollowed(gameView, match, { ...match, moves: hoped });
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
export const isInviting = ({ match }: MatchModel): boolean => !match.seats[1] && !isClosed(match);

/** The reader is asked to join. The socket may tell of their joining before the answer does. */
export const isInvitee = (model: MatchModel): boolean =>
  model.match.you === null &&
  (isInviting(model) || model.session.unsent.value.some(({ type }) => type === "join"));

export const mayChat = ({ plays, session }: MatchModel): boolean =>
  plays.length > 0 && !session.computer;

/** Who made the last move that was not a pass. */
export const lastMoverOf = ({ match, reached }: MatchModel): Seat | undefined =>
  reached.last && seatWithSide(match.firstSeat, reached.last.before.side);

const LONGEST_IN_SENTENCE = 14;
const LETTERS = new Intl.Segmenter();

export function fullNameOf(
  { match: { seats, you, invited }, session }: MatchModel,
  seat: Seat,
): string {
  const name = seats[seat] ? seats[seat].name : invited;
  if (name) return name;
  if (session.kind === "shared") return t("seat.default.shared", seat + 1);
  if (you === null) return t(`seat.default.${seat}`);
  return t(seat === you ? "seat.default.you" : "seat.friend");
}

/** Short enough that a sentence about it does not push the board about on a phone. */
export function nameOf(model: MatchModel, seat: Seat, longest = LONGEST_IN_SENTENCE): string {
  return shortName(fullNameOf(model, seat), fullNameOf(model, other(seat)), longest);
}

/** Its start; or its end, if the rival's name starts the same, as a shared family name does. */
export function shortName(name: string, rival: string, longest = LONGEST_IN_SENTENCE): string {
  if (lettersOf(name).length <= longest) return name;
  const start = clip(lettersOf(name), longest).join("");
  if (!rival.startsWith(start)) return `${start}…`;
  return `…${clip(lettersOf(name).reverse(), longest).reverse().join("")}`;
}

const lettersOf = (name: string) => Array.from(LETTERS.segment(name), ({ segment }) => segment);

/** At a space, if there is one. */
function clip(letters: string[], longest: number): string[] {
  const kept = letters.slice(0, longest - 1);
  const lastSpace = kept.lastIndexOf(" ");
  return kept.slice(0, lastSpace > 0 ? lastSpace : -1);
}
