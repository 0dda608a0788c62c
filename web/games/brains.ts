import type { GameId } from "#core/games/registry";
import type { Brain } from "../bots/brain";
import { brain as caro } from "./caro/brain/brain";
import { brain as chess } from "./chess/brain/brain";
import { brain as clone } from "./clone/brain/brain";

/** Apart from the faces, since the computer runs where there is no page. */
export const BRAINS: Readonly<Record<GameId, Brain>> = { clone, chess, caro };
