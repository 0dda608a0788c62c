// What each of the review's sentences claims, checked by code that shares only the rules with it.

import { distance, makeCell, parseCells } from "#core/games/cell";
import { chessMechanics } from "#core/games/chess/game";
import { boardOf, movesOf } from "#core/games/mechanics";
import { placementOf } from "#core/games/position";
import { GAMES } from "#core/games/registry";
import { PlainSolver } from "./caro-solver";
import { playLegal } from "./games";

/** Whether a sentence is true of a move, and its line shows it. An illegal line throws. */
export function isBorneOut({ game, options }, { state, move, appraisal, explanation }) {
  const rules = GAMES[game].rules(options);
  const { line, reason } = explanation;
  const [name, ...values] = reason;
  const states = [state];
  for (const each of line) states.push(playLegal(rules, states.at(-1), each));
  const isMissed = /\.(misses|turnsFewer|jumps)/.test(name);
  const outcome = rules.outcome(states.at(-1));
  const shown = {
    rules,
    options,
    states,
    line,
    move,
    appraisal,
    isMissed,
    outcome,
    side: state.side,
  };
  return line[0] === (isMissed ? appraisal.best : move) && CLAIMS[name](shown, ...values);
}

const lettersOf = ({ position }) => [...placementOf(position).values()];
const countOf = (state, letter) => lettersOf(state).filter((each) => each === letter).length;
const winnerIn = ({ isMissed, side }) => (isMissed ? side : 1 - side);

/** The line is a win in so many moves, and no defence does better. `mayWin` narrows the winner's. */
function winsIn(shown, moves, mayWin = () => true) {
  const { rules, states, line, outcome, isMissed } = shown;
  const winner = winnerIn(shown);
  function holds(state, left) {
    const ended = rules.outcome(state);
    if (ended || left === 0) return ended?.winner === winner;
    const legal = rules.legalMoves(state);
    if (state.side !== winner) return legal.every((move) => holds(rules.play(state, move), left));
    return [...new Set([...line.filter((move) => legal.includes(move)), ...legal])].some(
      (move) => mayWin(state, move) && holds(rules.play(state, move), left - 1),
    );
  }
  return outcome?.winner === winner && holds(states[1], moves - Number(isMissed));
}

// Chess

const POINTS = { p: 1, n: 3, b: 3, r: 5, d: 7, q: 9, k: 0 };
const letterFor = (side, kind) => (side === 0 ? kind.toUpperCase() : kind);
const kindAt = ({ position }, cell) => placementOf(position).get(cell)?.toLowerCase();
const pointsOf = (state, side) =>
  Object.entries(POINTS).reduce(
    (sum, [kind, each]) => sum + each * countOf(state, letterFor(side, kind)),
    0,
  );

function gainIn({ states, side }) {
  const leadAt = (state) => pointsOf(state, side) - pointsOf(state, 1 - side);
  return leadAt(states.at(-1)) - leadAt(states[0]);
}

const isTaken = ({ states }, side, kind) =>
  countOf(states.at(-1), letterFor(side, kind)) < countOf(states[0], letterFor(side, kind));
const losesA = (shown, kind) => gainIn(shown) < 0 && isTaken(shown, shown.side, kind);

/** The kinds that the piece which made this ply could take, if it moved again with no king to mind. */
function kindsAttackedAfter({ options, states, line }, ply) {
  const mechanics = chessMechanics(options);
  const board = boardOf(mechanics, states[ply + 1].position);
  const [, from] = parseCells(line[ply]);
  board.side = states[ply].side;
  return movesOf(board)
    .map((move) => parseCells(mechanics.makeMove(move)))
    .filter(([source]) => source === from)
    .map(([, to]) => kindAt(states[ply + 1], to));
}

const forks = (shown, ply, kinds) =>
  kinds.every((kind) => kindsAttackedAfter(shown, ply).includes(kind));
const takesAt = ({ states, line }, ply, kind) =>
  kindAt(states[ply], parseCells(line[ply])[1]) === kind;
const isTakenByStriker = ({ line }) => parseCells(line[3])[0] === parseCells(line[1])[1];

function matesIn(shown, moves) {
  const { rules, appraisal } = shown;
  // Past mate in 3, trying every quiet move as well would take too long.
  const mayMate = (state, move) =>
    moves <= 3 || appraisal.refutation.includes(move) || /[+#]/.test(rules.notation(state, move));
  return winsIn(shown, moves, mayMate);
}

// Caro

/** With `side` to move. The two sides' marks must be as many as taking turns allows. */
function solverAt({ options }, state, side, settings = {}) {
  const cellsOf = (letter) =>
    [...placementOf(state.position)]
      .filter(([, each]) => each === letter)
      .map(([cell]) => makeCell(cell));
  const [own, others] = [cellsOf("xo"[side]), cellsOf("ox"[side])];
  const [first, second] = own.length === others.length ? [own, others] : [others, own];
  return new PlainSolver(
    options,
    first.flatMap((cell, at) => [cell, second[at] ?? []].flat()),
    settings,
  );
}

/** A defender's fours can put a win off by more plies than its line has. */
const DELAY = 12;

function winsByThreats(shown, plies) {
  const { states, line, outcome, isMissed } = shown;
  const at = isMissed ? 0 : 1;
  const solver = solverAt(shown, states[at], states[at].side, { everyDefence: plies <= 3 });
  const lengths = Array.from(
    { length: plies > 3 ? DELAY / 2 + 1 : 1 },
    (_, more) => plies + 2 * more,
  );
  return (
    outcome?.winner === winnerIn(shown) && lengths.some((each) => solver.winsWith(line[at], each))
  );
}

/** The lines through a mark, as text: `x` for its side's, `.` for empty, `o` for the rest. */
function linesThrough({ options: { size } }, before, move) {
  const marks = new Map(
    [...placementOf(before.position)].map(([cell, mark]) => [makeCell(cell), mark]),
  );
  const [file, rank] = [move.charCodeAt(0) - 97, Number(move.slice(1)) - 1];
  const signAt = (x, y) => {
    const mark = marks.get(String.fromCharCode(97 + x) + (y + 1));
    if (Math.min(x, y) < 0 || Math.max(x, y) >= size) return "o";
    return mark ? (mark === "xo"[before.side] ? "x" : "o") : ".";
  };
  return [
    [1, 0],
    [0, 1],
    [1, 1],
    [1, -1],
  ].map(([across, up]) =>
    Array.from({ length: 9 }, (_, at) =>
      at === 4 ? "x" : signAt(file + (at - 4) * across, rank + (at - 4) * up),
    ).join(""),
  );
}

/** The move at a ply of the line makes at least these, each on a line of its own. */
function makes(shown, ply, { openFours = 0, fours = 0, threes = 0, twos = 0 }) {
  const lines = linesThrough(shown, shown.states[ply], shown.line[ply]);
  const count = (pattern) => lines.filter((text) => pattern.test(text)).length;
  return (
    count(/\.xxxx\./) >= openFours &&
    count(/\.xxxx|x\.xxx|xx\.xx|xxx\.x|xxxx\./) + count(/x\.xxx\.x|xx\.xx\.xx|xxx\.x\.xxx/) >=
      fours &&
    count(/\.\.xxx\.|\.xxx\.\.|\.x\.xx\.|\.xx\.x\./) >= threes &&
    count(/\.(xx\.\.|\.xx\.|\.\.xx|x\.x\.|\.x\.x|x\.\.x)\./) >= twos
  );
}

const SHAPES = {
  Five: {},
  OpenFour: { openFours: 1 },
  DoubleFour: { fours: 2 },
  FourThree: { fours: 1, threes: 1 },
  DoubleThree: { threes: 2 },
  Win: {},
};

const caroWins = Object.entries(SHAPES).flatMap(([name, shape]) =>
  ["misses", "allows"].map((verb, ply) => [
    `caro.${verb}${name}`,
    (shown) =>
      makes(shown, ply, shape) &&
      winsByThreats(shown, name === "Five" ? 1 : shown.line.length - ply),
  ]),
);

// Clone

const piecesOf = (state, side) => countOf(state, "xo"[side]);
const turnedBy = ({ rules }, state, move) =>
  piecesOf(state, 1 - state.side) - piecesOf(rules.play(state, move), 1 - state.side);
const turnedAt = (shown, ply) => turnedBy(shown, shown.states[ply], shown.line[ply]);
const mostTurnedIn = (shown, state) =>
  Math.max(0, ...shown.rules.legalMoves(state).map((move) => turnedBy(shown, state, move)));

const exposes = (shown, lost, cell) =>
  turnedAt(shown, 1) === lost &&
  shown.line[1].endsWith(cell) &&
  mostTurnedIn(shown, shown.rules.play(shown.states[0], shown.appraisal.best)) < lost;
const turnsFewer = (shown, turned, offered) =>
  turnedBy(shown, shown.states[0], shown.move) === turned && turnedAt(shown, 0) === offered;
const losesExchange = (shown, lost, won) =>
  turnedAt(shown, 1) === lost && mostTurnedIn(shown, shown.states[2]) === won && won < lost;
const isJump = (move) => parseCells(move).length === 2;

const CLAIMS = {
  "chess.allowsMate": matesIn,
  "chess.missesMate": matesIn,
  "chess.stalemate": ({ outcome, line }) => outcome?.reason === "stalemate" && line.length === 1,
  "chess.allowsDraw": ({ outcome }) => outcome?.winner === null,
  "chess.hangs": (shown, kind) => takesAt(shown, 1, kind) && gainIn(shown) <= -POINTS[kind],
  "chess.allowsFork": (shown, ...kinds) => forks(shown, 1, kinds) && losesA(shown, kinds[1]),
  "chess.pin": (shown, kind) =>
    forks(shown, 1, [kind]) && takesAt(shown, 3, kind) && losesA(shown, kind),
  "chess.skewer": (shown, kind) =>
    isTakenByStriker(shown) && takesAt(shown, 3, kind) && losesA(shown, kind),
  "chess.discovery": (shown, kind) =>
    !isTakenByStriker(shown) && takesAt(shown, 3, kind) && losesA(shown, kind),
  "chess.allowsPromotion": (shown) =>
    gainIn(shown) < 0 && shown.line.some((move, ply) => ply % 2 && /\D$/.test(move)),
  "chess.loses": (shown, kind) => losesA(shown, kind) && gainIn(shown) <= -POINTS[kind],
  "chess.trades": (shown, lost, won) => losesA(shown, lost) && isTaken(shown, 1 - shown.side, won),
  "chess.losesPoints": (shown, points) => gainIn(shown) === -points,
  "chess.costsLater": (shown, points) => gainIn(shown) === -points,
  "chess.losesCastling": ({ states, side }) =>
    String(states.map(({ position }) => [/[KQ]/, /[kq]/][side].test(position.split(" ")[2]))) ===
    "true,false",
  "chess.losesTime": (shown, kind) =>
    forks(shown, 1, [kind]) && kindAt(shown.states[2], parseCells(shown.line[2])[0]) === kind,
  "chess.missesFork": (shown, ...kinds) => forks(shown, 0, kinds) && gainIn(shown) > 0,
  "chess.missesPiece": (shown, kind) =>
    isTaken(shown, 1 - shown.side, kind) && gainIn(shown) >= POINTS[kind],
  "chess.missesPoints": (shown, points) => gainIn(shown) === points,

  ...Object.fromEntries(caroWins),
  "caro.allowsThree": (shown) => makes(shown, 1, { threes: 1 }),
  "caro.missesThree": (shown) => makes(shown, 0, { threes: 1 }),
  "caro.allowsDoubleTwo": (shown) => makes(shown, 1, { twos: 2 }),
  "caro.missesDoubleTwo": (shown) => makes(shown, 0, { twos: 2 }),
  "caro.missesTwo": (shown) => makes(shown, 0, { twos: 1 }),
  "caro.strays": ({ states: [{ position }], move }) => {
    const [cell] = parseCells(move);
    return [...placementOf(position).keys()].every((mark) => distance(mark, cell) > 2);
  },
  "caro.wastesFour": (shown) =>
    makes(shown, 0, { fours: 1 }) && !solverAt(shown, shown.states[2], shown.side).winsWithin(1),

  "clone.endsBehind": (shown) => shown.line.length === 1 && winsIn(shown, 0),
  "clone.allowsWipeout": ({ states, side }) => piecesOf(states[2], side) === 0,
  "clone.allowsWin": winsIn,
  "clone.missesWin": winsIn,
  "clone.opensHole": (shown, lost) =>
    isJump(shown.move) && exposes(shown, lost, makeCell(parseCells(shown.move)[0])),
  "clone.exposes": exposes,
  "clone.missesCapture": (shown, offered) => turnsFewer(shown, 0, offered),
  "clone.turnsFewer": turnsFewer,
  "clone.jumps": ({ move, line }) => isJump(move) && !isJump(line[0]),
  "clone.losesExchange": losesExchange,
  "clone.losesOutright": (shown, lost) => losesExchange(shown, lost, 0),
};
