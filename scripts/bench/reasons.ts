import { GAMES, type GameId } from "#core/games/registry";
import { markedMovesOf } from "../../test/support/explained-games";
import { type Row, row, spread } from "./report";

const SEEDS = 20;

/** How many of the moves that a review marks are given a reason, under each game's usual options. */
export const reasons = (): Row[] =>
  (Object.keys(GAMES) as GameId[]).flatMap((game) => {
    const setting = { game, options: GAMES[game].defaults, start: null };
    const marked = Array.from({ length: SEEDS }, (_, seed) => markedMovesOf(setting, seed)).flat();
    const points = marked.filter(({ isTurningPoint }) => isTurningPoint);
    function shareOf(title: string, moves: typeof marked) {
      const count = moves.filter(({ explanation }) => explanation).length;
      return row(
        `${game}: ${title} with a reason`,
        `${count} of ${moves.length}`,
        "most",
        2 * count > moves.length,
      );
    }
    return [
      shareOf("turning points", points),
      shareOf("marked moves", marked),
      row(`${game}: time to explain a move`, spread(marked.map(({ ms }) => ms))),
    ];
  });
