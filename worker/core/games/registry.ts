import { caro } from "./caro/game";
import { chess } from "./chess/game";
import { clone } from "./clone/game";
import type { Game } from "./rules";

const registered = { clone, chess, caro };

export type GameId = keyof typeof registered;

export const GAMES: Readonly<Record<GameId, Game>> = registered;
