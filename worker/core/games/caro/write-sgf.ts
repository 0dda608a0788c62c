// Gomoku in SGF. Black is side 0.

import { fileName, fileOf, parseCells, rankOf } from "../cell";
import { ABANDONED, APPLICATION, type GameRecord, type RecordedResult } from "../record";
import { makeProperty } from "./sgf-syntax";

const MOVES_IN_LINE = 12;
const WAYS_TO_WIN: Readonly<Record<string, string>> = { resignation: "R", timeout: "T" };

const colourOf = (ply: number) => (ply % 2 === 0 ? "B" : "W");

export function writeSgf({ options, moves, names, date, round, result }: GameRecord): string {
  const size = Number(options.size);
  const root = Object.entries({
    FF: "4",
    GM: "4",
    CA: "UTF-8",
    AP: `${APPLICATION}:1`,
    SZ: String(size),
    RU: String(options.rule),
    PB: names[0],
    PW: names[1],
    DT: date ?? "",
    RO: String(round ?? ""),
    RE: result ? makeResult(result) : "",
  }).filter(([, value]) => value);

  const nodes = moves.flatMap(parseCells).map((cell, ply) => {
    // Rows are lettered as files are, from the top.
    const point = fileName(fileOf(cell)) + fileName(size - 1 - rankOf(cell));
    return `${ply % MOVES_IN_LINE === 0 ? "\n" : ""};${colourOf(ply)}[${point}]`;
  });
  return `(;${root.map(makeProperty).join("")}${nodes.join("")})\n`;
}

function makeResult({ winner, reason }: RecordedResult): string {
  if (winner === null) return reason === ABANDONED ? "Void" : "0";
  return `${colourOf(winner)}+${WAYS_TO_WIN[reason ?? ""] ?? ""}`;
}
