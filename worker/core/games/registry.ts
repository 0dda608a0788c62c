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
import type { Game, Options } from "./rules";

const registered = { clone, chess, caro };

export type GameId = keyof typeof registered;

type Title = ReturnType<(typeof registered)[GameId]["title"]>;

export const GAMES: Readonly<Record<GameId, Game<Options, Title>>> = registered;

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
