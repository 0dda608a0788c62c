// @module-tag long
// Fairy-Stockfish (ffish, GPL, for tests only) judges seeded random games, ply by ply.
import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import { GAMES } from "#core/games/registry";
import { writeGames } from "#core/records/write";
import { FAIRY_VARIANTS, fromFairy } from "../support/fairy-variants";
import { words } from "../support/games";
import { randomGame } from "../support/random";
import { randomRecord } from "../support/records";

async function loadReferee() {
  // With fetch in sight, ffish takes Node for a browser and cannot find its own code.
  const { fetch } = globalThis;
  globalThis.fetch = undefined;
  const module = createRequire(import.meta.url)("ffish");
  await new Promise((resolve) => {
    module.onRuntimeInitialized = resolve;
  });
  globalThis.fetch = fetch;
  module.loadVariantConfig(FAIRY_VARIANTS);
  return module;
}

const { Board: Referee, readGamePGN } = await loadReferee();

const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** ffish lists an en passant cell even where the capture is illegal. */
const withoutEnPassant = (fen) => words(fen).toSpliced(3, 1).join(" ");

describe.each([
  { variant: "dragon", theirs: "dragon10", games: 25, limit: 400 },
  { variant: "classic", theirs: "chess", games: 25, limit: 400 },
  // Random play from the usual start seldom castles or takes en passant.
  {
    variant: "dragon",
    theirs: "dragon10",
    games: 150,
    limit: 30,
    start: "r4k3r/1p1p1p1pp1/10/2P1P1P3/1d8/8D1/2p1p1p3/10/1P1P1P1PP1/R4K3R w KQkq - 0 1",
  },
  {
    variant: "classic",
    theirs: "chess",
    games: 150,
    limit: 30,
    start: "r3k2r/1p1p2p1/8/2P1P2b/B1p1p3/8/1P1P2P1/R3K2R w KQkq - 0 1",
  },
])("$variant chess, $games games", ({ variant, theirs, games, limit, start }) => {
  test("legal moves, notation and positions agree at every ply", () => {
    const rules = GAMES.chess.rules({ variant });
    const from = start ? rules.parseStart(start).value : rules.usualStart;
    const played = [];
    for (const seed of seeds(games)) {
      const referee = new Referee(theirs, from.position);
      for (const { state, legal, move, next } of randomGame(rules, seed, { from, limit })) {
        expect(legal.toSorted(), state.position).toEqual(words(referee.legalMoves()).sort());
        played.push(rules.notation(state, move));
        expect(played.at(-1), state.position).toBe(referee.sanMove(move));
        referee.push(move);
        expect(withoutEnPassant(next.position)).toBe(withoutEnPassant(referee.fen()));
      }
      referee.delete();
    }
    expect(played).toEqual(expect.arrayContaining(start ? ["O-O", "O-O-O"] : []));
    expect(played.some((san) => san.includes("="))).toBe(true);
  });

  test("it reads our PGN back", () => {
    const results = [null, { winner: 0, reason: "resignation" }, { winner: null, reason: null }];
    for (const seed of seeds(3)) {
      const record = randomRecord("chess", { variant }, seed, { start, limit: limit / 2 });
      const names = ['"] 1. e4 {', "Đào"];
      const game = readGamePGN(writeGames([{ ...record, names, result: results[seed % 3] }]).text);
      expect(words(game.mainlineMoves())).toEqual(record.moves);
      game.delete();
    }
  });
});

describe.each([7, 8, 9, 10])("Clone with reach 1 on %i cells a side", (size) => {
  test("legal moves and boards agree at every ply", () => {
    const rules = GAMES.clone.rules({ size, reach: 1 });
    for (const seed of seeds(8)) {
      const referee = new Referee(`clone${size}`);
      for (const { state, legal, move, next } of randomGame(rules, seed)) {
        const theirs = words(referee.legalMoves());
        expect(legal.toSorted(), state.position).toEqual(theirs.map(fromFairy).sort());
        referee.push(theirs.find((candidate) => fromFairy(candidate) === move));
        const board = referee.fen().split(/[ []/)[0].replaceAll("P", "x").replaceAll("p", "o");
        expect(words(next.position)[0]).toBe(board);
      }
      referee.delete();
    }
  });
});
