import { caroFormat } from "./caro/format";
import { caro } from "./caro/game";
import { caroPreview } from "./caro/preview";
import { chessFormat } from "./chess/format";
import { chess } from "./chess/game";
import { chessPreview } from "./chess/preview";
import { cloneFormat } from "./clone/format";
import { clone } from "./clone/game";
import { clonePreview } from "./clone/preview";
import type { FileFormat } from "./format";
import type { Preview } from "./preview";
import type { Game, Options, Rules } from "./rules";

const registered = { clone, chess, caro };

export type GameId = keyof typeof registered;

type Title = ReturnType<(typeof registered)[GameId]["title"]>;

export const GAMES: Readonly<Record<GameId, Game<Options, Title>>> = registered;

interface Choice {
  readonly game: GameId;
  readonly options: Options;
}

/** For whatever is read from storage: its game may have gained an option since. */
export const withDefaultOptions = <Stored extends Choice>(stored: Stored): Stored => ({
  ...stored,
  options: { ...GAMES[stored.game].defaults, ...stored.options },
});

/** By the options' identity, which a match keeps from move to move. */
const knownRules = new WeakMap<Options, Rules>();

export function rulesFor({ game, options }: Choice): Rules {
  let rules = knownRules.get(options);
  if (!rules) {
    rules = GAMES[game].rules(options);
    knownRules.set(options, rules);
  }
  return rules;
}

/** Apart from the games, so that the browser downloads none of them. */
export const PREVIEWS: Readonly<Record<GameId, Preview>> = {
  clone: clonePreview,
  chess: chessPreview,
  caro: caroPreview,
};

/** A file that could be of several games is tried as each, in this order. */
export const FORMATS: Readonly<Record<GameId, FileFormat>> = {
  chess: chessFormat,
  clone: cloneFormat,
  caro: caroFormat,
};
