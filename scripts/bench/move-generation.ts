import { Chess } from "chessops/chess";
import { perft as theirPerft } from "chessops/debug";
import { parseFen } from "chessops/fen";
import { chessMechanics } from "../../worker/core/games/chess/game";
import { boardOf } from "../../worker/core/games/mechanics";
import { perft } from "../../test/support/games";
import { figure, median, row, several, timed } from "./figures";

const POSITIONS = [
  ["the start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 5],
  ["a middlegame", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 4],
  ["an ending", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 6],
];

export function moveGeneration() {
  return several(POSITIONS.length, async (index) => {
    const [name, fen, depth] = POSITIONS[index];
    const counters = [
      () => perft(boardOf(chessMechanics({ variant: "classic" }), fen), depth),
      () => theirPerft(Chess.fromSetup(parseFen(fen).unwrap()).unwrap(), depth),
    ];
    const [nodes, theirNodes] = counters.map((count) => count());
    if (nodes !== theirNodes) throw new Error(`The counts for ${name} differ.`);
    const [ours, theirs] = await several(2, async (which) => {
      return nodes / 1000 / median(await several(3, () => timed(counters[which])));
    });
    const result = `${figure(ours)} (chessops ${figure(theirs)})`;
    return row(`Million nodes a second from ${name}`, result, "2× chessops", ours >= 2 * theirs);
  });
}
