// The programs that play in the benchmarks. Each thinks only on its own turn.

import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type startFairy from "fairy-stockfish-nnue.wasm/stockfish.js";
import type { GameState } from "#core/games/rules";
import { FAIRY_VARIANTS, fromFairy } from "../../../test/support/fairy-variants";
import type { GameSoFar } from "../../engines";
import { ROOT } from "../../tools.js";

type Round = Omit<GameSoFar, "start"> & { readonly state: GameState };

export interface Player {
  readonly name: string;
  newGame?(): Promise<unknown>;
  move(round: Round, seed: number): Promise<string>;
  stop?(): void;
}

/** A level of our computer, asked through a function that speaks the protocol of `npm run bot`. */
export function levelVia(
  answerLine: (line: string) => string | Promise<string>,
  level: number,
  ms: number,
): Player {
  return {
    name: `level ${level}`,
    async move({ game, options, moves }, seed) {
      const request = { game, options, moves, level, seed, ms };
      const { move, error } = JSON.parse(await answerLine(JSON.stringify(request)));
      if (error) throw new Error(error.message);
      return move;
    },
  };
}

/** Our computer, through the same command that outside programs use. */
export function ourLevel(level: number, ms: number): Player {
  const script = join(ROOT, "scripts/bot.js");
  const child = spawn(process.execPath, [script], { stdio: ["pipe", "pipe", "inherit"] });
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  async function answerLine(line: string) {
    child.stdin.write(`${line}\n`);
    return (await answers.next()).value;
  }
  return { ...levelVia(answerLine, level, ms), stop: () => child.stdin.end() };
}

/** Fairy-Stockfish on one thread. It has no network for these games, and uses its own evaluation. */
export async function fairyStockfish(variant: string, skill: number, ms: number): Promise<Player> {
  const require = createRequire(join(ROOT, "scripts/bench/package.json"));
  const start: typeof startFairy = require("fairy-stockfish-nnue.wasm/stockfish.js");
  const engine = await start({
    wasmBinary: readFileSync(require.resolve("fairy-stockfish-nnue.wasm/stockfish.wasm")),
  });
  let listen = (_line: string) => {};
  engine.addMessageListener((line) => listen(line));
  const ask = (commands: string[], awaited: string) =>
    new Promise<string>((resolve) => {
      listen = (line) => line.startsWith(awaited) && resolve(line);
      for (const command of commands) engine.postMessage(command);
    });

  engine.FS.writeFile("/variants.ini", FAIRY_VARIANTS);
  const settings = { VariantPath: "/variants.ini", UCI_Variant: variant, "Skill Level": skill };
  const setting = ([name, value]: [string, unknown]) => `setoption name ${name} value ${value}`;
  await ask(["uci", ...Object.entries(settings).map(setting), "isready"], "readyok");
  return {
    name: skill === 20 ? "Fairy-Stockfish, full strength" : `Fairy-Stockfish, Skill Level ${skill}`,
    async move(round) {
      const commands = [`position ${positionOf(round)}`, `go movetime ${ms}`];
      return fromFairy((await ask(commands, "bestmove")).split(" ")[1] ?? "");
    },
    stop: () => engine.terminate(),
  };
}

/** Fairy-Stockfish needs chess's moves, to see repetitions, but it would not understand Clone's. */
function positionOf({ game, moves, state }: Round) {
  if (game === "chess") return `startpos moves ${moves.join(" ")}`;
  const [board = "", , ...counters] = state.position.split(" ");
  const pieces = board.replaceAll("x", "P").replaceAll("o", "p");
  return `fen ${pieces} ${"wb"[state.side]} - - ${counters.join(" ")}`;
}
