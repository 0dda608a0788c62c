// Five in a row on boardgame.io with FlatFile, in a process of its own. It sends its port to its parent.
const { INVALID_MOVE } = require("boardgame.io/core");
const { FlatFile, Server } = require("boardgame.io/server");

const SIZE = 12;

function hasFive(cells, cell) {
  const run = (dx, dy) => {
    let [x, y, length] = [(cell % SIZE) + dx, Math.floor(cell / SIZE) + dy, 0];
    for (; x >= 0 && x < SIZE && cells[y * SIZE + x] === cells[cell]; length++)
      [x, y] = [x + dx, y + dy];
    return length;
  };
  return [
    [1, 0],
    [0, 1],
    [1, 1],
    [1, -1],
  ].some(([dx, dy]) => run(dx, dy) + run(-dx, -dy) >= 4);
}

const five = {
  name: "five",
  setup: () => ({ cells: Array(SIZE * SIZE).fill(null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    mark({ G, playerID, events }, cell) {
      if (G.cells[cell] !== null) return INVALID_MOVE;
      G.cells[cell] = playerID;
      if (hasFive(G.cells, cell)) events.endGame({ winner: playerID });
    },
  },
};

Server({ games: [five], db: new FlatFile({ dir: process.argv[2] }), origins: [] })
  .run({ port: { port: 0, host: "127.0.0.1" } })
  .then(({ appServer }) => process.send(appServer.address().port));
process.on("disconnect", () => process.exit());
