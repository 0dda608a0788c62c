// Other people's engines as players. Ataxx programs speak UAI, and five-in-a-row programs speak
// Gomocup's protocol. Both are lines of text on the program's standard input and output.

import { spawn } from "node:child_process";
import { basename, dirname, resolve } from "node:path";
import { createInterface } from "node:readline";
import { cellAt, fileOf, makeCell, parseCells, rankOf } from "#core/games/cell";
import { ATAXX } from "#core/games/clone/game";
import type { Player } from "./players";
import type { Setting } from "./settings";

/** How much longer than its thinking time a program may take over any answer. */
const PATIENCE_MS = 30_000;
const REPEAT_MS = 2;

/** Starts the program at `path`, which is asked to think for `ms` a move. */
export function rivalAt(path: string, { game, options, title }: Setting, ms: number) {
  if (game === "caro") return gomocupPlayer(new Program(path, ms), options, ms);
  if (game === "clone" && options.size === ATAXX.size && options.reach === ATAXX.reach) {
    return uaiPlayer(new Program(path, ms), ms);
  }
  throw new Error(`Neither UAI nor Gomocup's protocol covers ${title}.`);
}

/** UAI writes positions and moves just as Clone does. */
async function uaiPlayer(program: Program, ms: number): Promise<Player> {
  await program.ask(["uai"], /^uaiok/);
  return {
    name: program.name,
    newGame: () => program.ask(["uainewgame", "isready"], /^readyok/),
    async move({ state }) {
      const commands = [`position fen ${state.position}`, `go movetime ${ms}`];
      const [, move = ""] = await program.ask(commands, /^bestmove\s+(\S+)/);
      return move;
    },
    stop: () => program.end("quit"),
  };
}

/** In Gomocup's number for a rule, 1 asks for exactly five, and 8 for an open end. */
const GOMOCUP_RULES: Record<string, number> = {
  freestyle: 0,
  exact: 1,
  blocked: 8,
  "exact-blocked": 9,
};
const UNLIMITED_MS = 2 ** 31 - 1;

function gomocupPlayer(program: Program, { size, rule }: Setting["options"], ms: number): Player {
  const info = {
    rule: GOMOCUP_RULES[String(rule)],
    timeout_turn: ms,
    timeout_match: 0,
    time_left: UNLIMITED_MS,
  };
  const infoLines = Object.entries(info).map(([key, value]) => `INFO ${key} ${value}`);
  return {
    name: program.name,
    newGame: () => program.ask([`START ${size}`], /^OK/),
    async move({ moves }) {
      // The program's own marks are numbered 1, and its opponent's 2.
      const marks = parseCells(moves.join(" ")).map(
        (cell, ply) => `${fileOf(cell)},${rankOf(cell)},${1 + ((moves.length - ply) % 2)}`,
      );
      const commands = [...infoLines, "BOARD", ...marks, "DONE"];
      const [, file, rank] = await program.ask(commands, /^(\d+)\s*,\s*(\d+)/);
      // Some programs ignore their input for a moment after they have moved.
      await program.askUntilAnswered("ABOUT", /name\s*=|^UNKNOWN/);
      return makeCell(cellAt(Number(file), Number(rank)));
    },
    stop: () => program.end("END"),
  };
}

class Program {
  readonly name: string;

  private readonly child;
  private readonly lines: AsyncIterator<string>;
  /** Why there are no more lines, if the reason is known. */
  private failure = "ended";

  /** The program runs in its own folder, where it may look for its settings and its weights. */
  constructor(
    path: string,
    private readonly ms: number,
  ) {
    this.name = basename(path);
    this.child = spawn(resolve(path), { cwd: dirname(path), stdio: ["pipe", "pipe", "inherit"] });
    this.child.on("error", ({ message }) => this.abandon(`could not be started (${message})`));
    // A write fails once the program has ended, which `ask` reports when its output ends.
    this.child.stdin.on("error", () => {});
    this.lines = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
  }

  /** Sends commands, and skips the program's lines until one matches `answer`. */
  async ask(commands: readonly string[], answer: RegExp): Promise<RegExpMatchArray> {
    this.child.stdin.write(`${commands.join("\n")}\n`);
    const timer = setTimeout(() => this.abandon("stopped answering"), this.ms + PATIENCE_MS);
    try {
      for (let line = await this.lines.next(); !line.done; line = await this.lines.next()) {
        const match = line.value.match(answer);
        if (match) return match;
        if (line.value.startsWith("ERROR")) this.abandon(`said "${line.value}"`);
      }
      throw new Error(`${this.name} ${this.failure}, after "${commands.at(-1)}".`);
    } finally {
      clearTimeout(timer);
    }
  }

  async askUntilAnswered(command: string, answer: RegExp): Promise<void> {
    const timer = setInterval(() => this.child.stdin.write(`${command}\n`), REPEAT_MS);
    await this.ask([command], answer).finally(() => clearInterval(timer));
  }

  end(command: string): void {
    this.child.stdin.end(`${command}\n`);
  }

  private abandon(failure: string): void {
    this.failure = failure;
    this.child.kill();
  }
}
