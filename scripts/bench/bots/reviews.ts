import { marksInUnevenGame } from "../../../test/support/reviews";
import { type Row, row, several } from "../report";
import type { Setting } from "./settings";

/** Whether the review shows how each game was lost, and how many moves it marks in doing so. */
export async function reviewGames(setting: Setting, games: number): Promise<Row[]> {
  const all = await several(games, (seed) => {
    process.stderr.write(`\r${seed + 1} of ${games}`);
    return marksInUnevenGame(setting, seed);
  });
  process.stderr.write("\n");

  const lost = all.filter((marks) => marks !== null);
  const shown = lost.filter((marks) => marks.hasLosingMove).length;
  const mean = (player: "loser" | "winner") =>
    (lost.reduce((sum, marks) => sum + marks[player], 0) / lost.length).toFixed(2);
  return [
    row(
      `${setting.title}: lost games whose review marks the losing move`,
      `${shown} of ${lost.length}`,
      "all",
      shown === lost.length,
    ),
    row(
      `${setting.title}: turning points a game, the loser's and the winner's`,
      `${mean("loser")} and ${mean("winner")}`,
    ),
  ];
}
