// From the rounds that pairs have played to a crosstable, and from that to standings.

import { type MemberId, NO_SCORE, type Score } from "../match/match";
import type { Tally } from "../player/friends";
import { memberFor, type PairScore, type Room } from "./room";

/**
 * By row and column, in the order of a list of members: how often one has beaten, and drawn with,
 * another. One more row and column stand for everyone who is not in the list.
 */
export interface Crosstable {
  readonly wins: readonly (readonly number[])[];
  readonly draws: readonly (readonly number[])[];
}

export interface Standing extends Tally {
  readonly member: MemberId;
  /** From 1. Those whom nothing divides share one. */
  readonly rank: number;
  readonly points: number;
  /** In a tournament: the points of those whom they beat, and half the points of those whom they held. */
  readonly sonnebornBerger?: number;
}

const FORGOTTEN = "";

/** One for each game and pair, by the ids that they now have. No one scores against themselves. */
export function totalled(room: Pick<Room, "members">, scores: readonly PairScore[]): PairScore[] {
  const ids = new Map(room.members.map(({ id }) => [id, memberFor(room, id)?.id]));
  const totals = new Map<string, PairScore>();
  for (const { game, members, score } of scores) {
    const [a = FORGOTTEN, b = FORGOTTEN] = members.map((id) => ids.get(id));
    if (a === b) continue;
    const pair = a < b ? ([a, b] as const) : ([b, a] as const);
    const key = `${game} ${pair}`;
    const total = sumOf(totals.get(key)?.score ?? NO_SCORE, a < b ? score : reversed(score));
    totals.set(key, { game, members: pair, score: total });
  }
  return [...totals.values()];
}

const reversed = ({ wins, draws }: Score): Score => ({ wins: [wins[1], wins[0]], draws });

const sumOf = (a: Score, b: Score): Score => ({
  wins: [a.wins[0] + b.wins[0], a.wins[1] + b.wins[1]],
  draws: a.draws + b.draws,
});

/** Its size depends on the members alone, however many matches they play. */
export function crosstableOf(
  members: readonly MemberId[],
  scores: readonly Omit<PairScore, "game">[],
): Crosstable {
  const size = members.length + 1;
  const places = new Map(members.map((id, place) => [id, place]));
  const blank = () => Array.from({ length: size }, () => Array<number>(size).fill(0));
  const [wins, draws] = [blank(), blank()];
  const count = (rows: number[][], row: number, column: number, rounds: number) => {
    const cells = rows[row] ?? [];
    cells[column] = (cells[column] ?? 0) + rounds;
  };
  for (const { members: pair, score } of scores) {
    const [a = members.length, b = members.length] = pair.map((id) => places.get(id));
    count(wins, a, b, score.wins[0]);
    count(wins, b, a, score.wins[1]);
    count(draws, a, b, score.draws);
    count(draws, b, a, score.draws);
  }
  return { wins, draws };
}

/** How one row has done against some columns, over these tables. */
export function tallyOf(
  tables: readonly Crosstable[],
  row: number,
  columns: readonly number[],
): Tally {
  const tally = { wins: 0, draws: 0, losses: 0 };
  for (const { wins, draws } of tables) {
    for (const column of columns) {
      tally.wins += wins[row]?.[column] ?? 0;
      tally.draws += draws[row]?.[column] ?? 0;
      tally.losses += wins[column]?.[row] ?? 0;
    }
  }
  return tally;
}

export const pointsIn = ({ wins, draws }: Tally): number => wins + draws / 2;

/** By points. Of equals, whoever has lost least is listed first. */
export function standingsOf(
  members: readonly MemberId[],
  tables: readonly Crosstable[],
): Standing[] {
  const rows = rowsOf(members, tables).sort((a, b) => a.losses - b.losses);
  return ranked(rows, ({ points }) => [points]);
}

/** By points, then by the games among those who are level, then by Sonneborn–Berger. */
export function tournamentStandingsOf(
  entrants: readonly MemberId[],
  table: Crosstable,
): Standing[] {
  const rows = rowsOf(entrants, [table]);
  const pointsAgainst = (member: MemberId, others: readonly { member: MemberId }[]) => {
    const columns = others.map((other) => entrants.indexOf(other.member));
    return pointsIn(tallyOf([table], entrants.indexOf(member), columns));
  };
  const weighed = rows.map((row) => ({
    ...row,
    sonnebornBerger: rows.reduce(
      (sum, other) => sum + pointsAgainst(row.member, [other]) * other.points,
      0,
    ),
  }));
  return ranked(weighed, ({ member, points, sonnebornBerger }) => {
    const level = rows.filter((other) => other.points === points);
    return [points, pointsAgainst(member, level), sonnebornBerger];
  });
}

function rowsOf(members: readonly MemberId[], tables: readonly Crosstable[]) {
  const everyone = [...members.keys(), members.length];
  return members.map((member, row) => {
    const tally = tallyOf(tables, row, everyone);
    return { member, points: pointsIn(tally), ...tally };
  });
}

/** The best first, by each merit in turn. */
function ranked<Row>(
  rows: readonly Row[],
  meritsOf: (row: Row) => number[],
): (Row & { rank: number })[] {
  const leadOf = (a: number[], b: number[]) =>
    a.map((merit, at) => merit - (b[at] ?? 0)).find(Boolean) ?? 0;
  const sorted = rows
    .map((row) => ({ row, merits: meritsOf(row) }))
    .sort((a, b) => leadOf(b.merits, a.merits));
  return sorted.map(({ row, merits }) => ({
    ...row,
    rank: 1 + sorted.findIndex((other) => leadOf(other.merits, merits) === 0),
  }));
}
