import { marksInUnevenGame } from "../../../test/support/reviews";
import { inSeries, type Results } from "../report";
import type { Setting } from "./settings";

/** Whether the review shows how each game was lost, and how many moves it marks in doing so. */
export async function reviewGames(setting: Setting, games: number): Promise<Results> {
  const all = await inSeries(games, (seed) => {
    process.stderr.write(`\r${seed + 1} of ${games}`);
    return marksInUnevenGame(setting, seed);
  });
  process.stderr.write("\n");

  const lost = all.filter((marks) => marks !== null);
  const shown = lost.filter((marks) => marks.loser > 0).length;
  const mean = (player: "loser" | "winner") =>
    (lost.reduce((sum, marks) => sum + marks[player], 0) / lost.length).toFixed(2);
  return {
    "Lost games whose review has a turning point of the loser's": `${shown} of ${lost.length}`,
    "Turning points in a game, the loser's": mean("loser"),
    "Turning points in a game, the winner's": mean("winner"),
  };
}
