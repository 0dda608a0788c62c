import { cost, roomCost } from "./cost";
import { manyMatches, manySpectators } from "./crowds";
import { manyDownloads } from "./downloads";
import { firstBoard } from "./first-board";
import { handOvers } from "./hand-overs";
import { kills } from "./kills";
import { longLists } from "./long-lists";
import { longMatches } from "./long-matches";
import { moveGeneration } from "./move-generation";
import { againstPeers } from "./peers";
import { reasons } from "./reasons";
import { report } from "./report";
import { roomMoves, roomViews } from "./rooms";

const PARTS = {
  peers: againstPeers,
  "first-board": firstBoard,
  long: longMatches,
  generation: moveGeneration,
  cost,
  // Its earlier name.
  rows: cost,
  lists: longLists,
  matches: manyMatches,
  spectators: manySpectators,
  downloads: manyDownloads,
  "hand-overs": handOvers,
  kills,
  "room-moves": roomMoves,
  "room-cost": roomCost,
  "room-views": roomViews,
  reasons,
};

await report(PARTS, process.argv.slice(2));
