import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { GameRecord } from "#core/games/record";
import { type GameOutcome, type GameState, PASS, type Rules } from "#core/games/rules";
import type { Ply, Presenter } from "../games/view";

/** Where the reader is in a game, or in moves of their own that branch off it. */
export interface Study {
  readonly line: Line;
  /** How the rules ended the game, if they did. */
  readonly ending: GameOutcome | null;
  readonly shown: Reached;
  readonly movesToShown: readonly string[];
  /** The last ply that `shown` shares with the game. */
  readonly gamePly: number;
  readonly isAside: boolean;
  /** No move can be made in the position shown. */
  readonly isOver: boolean;
  /** To a ply of the game, leaving any moves of the reader's own. */
  goTo(ply: number): void;
  step(plies: number): void;
  play(move: string): void;
}

interface Place {
  readonly gamePly: number;
  readonly tried: readonly string[];
}

export function useStudy({ rules }: Presenter, { start, moves }: GameRecord): Study {
  const line = useMemo(() => new Replay(rules, start).line(moves), []);
  const branches = useMemo(() => new Replay(rules, start), []);
  const place = useSignal<Place>({ gamePly: 0, tried: [] });
  const movesTo = ({ gamePly, tried }: Place) => [...moves.slice(0, gamePly), ...tried];

  const { gamePly, tried } = place.value;
  const movesToShown = movesTo(place.value);
  const isAside = tried.length > 0;
  const shown = isAside ? branches.follow(movesToShown) : (line[gamePly] ?? line[0]);
  // A real game may have gone on past a draw that no one claimed.
  const goesOn = !isAside && gamePly < moves.length;

  function goTo(ply: number) {
    place.value = { gamePly: Math.min(Math.max(ply, 0), moves.length), tried: [] };
  }

  return {
    line,
    ending: useMemo(() => rules.outcome(endOf(line).state), []),
    shown,
    movesToShown,
    gamePly,
    isAside,
    isOver: !goesOn && rules.outcome(shown.state) !== null,
    goTo,

    step(plies) {
      const now = place.value;
      if (now.tried.length === 0) return goTo(now.gamePly + plies);
      const lastChosen = now.tried.findLastIndex((move) => move !== PASS);
      if (plies < 0) place.value = { ...now, tried: now.tried.slice(0, lastChosen) };
    },

    play(move) {
      const after = rules.play(shown.state, move);
      const played = after && rules.play(after, PASS) ? [move, PASS] : [move];
      if (!isAside && move === moves[gamePly]) goTo(gamePly + played.length);
      else place.value = { gamePly, tried: [...tried, ...played] };
    },
  };
}

export interface Reached {
  readonly state: GameState;
  /** The last move that was not a pass. */
  readonly last?: Ply;
  /** The side to move has just been passed back to. */
  readonly followsPass: boolean;
  /** That move as people write it, or "" if there is none. */
  readonly written: string;
  /** How many moves lead here. */
  readonly plies: number;
}

/** A round's positions, by ply. */
export type Line = readonly [Reached, ...Reached[]];

export const endOf = (line: Line): Reached => line.at(-1) ?? line[0];

/**
 * Follows a round's moves through the rules. It keeps every step, so a new move costs one play,
 * and the same moves give the same object.
 */
export class Replay {
  private readonly moves: string[] = [];
  private readonly steps: Reached[] = [];
  private readonly opening: Reached;

  constructor(
    private readonly rules: Rules,
    start: string | null,
  ) {
    const parsed = start === null ? null : rules.parseStart(start);
    const state = parsed?.ok ? parsed.value : rules.usualStart;
    this.opening = { state, written: "", followsPass: false, plies: 0 };
  }

  /** The opening, then where each move leads. It stops before one that is not legal. */
  line(moves: readonly string[]): Line {
    let reached = this.opening;
    const line: [Reached, ...Reached[]] = [reached];
    for (const [ply, move] of moves.entries()) {
      const known = this.moves[ply] === move ? this.steps[ply] : undefined;
      const next = known ?? this.extend(reached, move);
      if (!next) break;
      reached = next;
      line.push(next);
    }
    return line;
  }

  follow(moves: readonly string[]): Reached {
    return endOf(this.line(moves));
  }

  private extend(from: Reached, move: string): Reached | null {
    const state = this.rules.play(from.state, move);
    if (!state) return null;
    const followsPass = move === PASS;
    const last = followsPass ? from.last : { before: from.state, move };
    const written = followsPass ? from.written : this.rules.notation(from.state, move);
    const step = { state, last, written, followsPass, plies: from.plies + 1 };
    this.moves.splice(from.plies, Infinity, move);
    this.steps.splice(from.plies, Infinity, step);
    return step;
  }
}
