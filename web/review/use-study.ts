import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { type GameOutcome, PASS } from "#core/games/rules";
import type { GameRecord } from "#core/records/record";
import type { Presenter } from "../games/face";
import { endOf, type Line, type Reached, Replay } from "../table/replay";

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
