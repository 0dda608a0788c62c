import { GAMES } from "#core/games/registry";
import { openRound } from "#core/match/round";
import { readGames } from "#core/records/read";
import { everyChoice } from "./games";
import { randomGame } from "./random";

/** Each game of a text, or of its bytes in UTF-8: its record, or its refusal. */
export const read = (file) =>
  Array.from(readGames(String(file)), (result) => result.value ?? result.error);

export function readOne(file) {
  const games = read(file);
  if (games.length !== 1) throw new Error(`Not one game: ${JSON.stringify(games)}`);
  return games[0];
}

/** The round that a match would begin with, given this record. */
export const opened = ({ game, options, start, moves }) =>
  openRound(GAMES[game].rules(options), { number: 1, firstSeat: 0, firstMark: 0, start, moves });

/** A random game, stopped at `limit` plies if it has not ended. */
export function randomRecord(game, options, seed, { start = null, limit = 5000 } = {}) {
  const rules = GAMES[game].rules(options);
  const from = start ? rules.parseStart(start).value : rules.usualStart;
  const played = Array.from(randomGame(rules, seed, { from, limit }), ({ move }) => move);
  const { moves, outcome } = opened({ game, options, start, moves: played }).value;
  const names = ["Lan", "Minh"];
  return { game, options, start, moves, names, date: "2026-12-25", round: 1, result: outcome };
}

/** Every choice of options of every game. */
export const EVERY_CHOICE = Object.entries(GAMES).flatMap(([game, { allowed }]) =>
  everyChoice(allowed).map((options) => ({ game, options })),
);
