// The reader's conditional replies, as the page builds and changes them.

import { type MoveNode, MoveTree, movesTo } from "#core/games/move-tree";
import { LIMITS } from "#core/limits";
import { isLiveClock, type Plan } from "#core/match/match";
import type { MatchModel } from "./model";

type PlannedLine = Plan[number];

/** An action has more in it than its lines. */
const MOST_BYTES = LIMITS.actionBytes - 200;

/** There is time to think: to try moves, and to plan replies. */
export const isUnhurried = ({ policy, match }: MatchModel): boolean =>
  policy.hasLink && !isLiveClock(match.clock) && match.outcome === null;

export const mayPlan = (model: MatchModel): boolean =>
  isUnhurried(model) &&
  !model.reached.state.opening &&
  model.match.you !== null &&
  ![null, model.match.you].includes(model.toMove);

/** The plan that the server has, or will have once what is on its way has arrived. */
export function planOf({ match, session, turn }: MatchModel): Plan {
  const unsent = session.unsent.value.findLast(
    (action) => action.type === "plan" || action.type === "move",
  );
  return unsent?.type === "move" || unsent?.turn === turn ? (unsent.lines ?? []) : match.plan;
}

/** With any that the reader has deleted, but that the server can play until it hears of that. */
export function repliesOf(model: MatchModel): Plan {
  const plan = planOf(model);
  if (model.hasUnsentMove) return plan;
  return [...plan, ...model.match.plan.filter((line) => !isInPlan(plan, line))];
}

export const sendPlan = (model: MatchModel, plan: Plan) =>
  model.act({ type: "plan", turn: model.turn, lines: plan.map((line) => [...line]) });

export const fitsInPlan = (plan: Plan): boolean =>
  plan.length <= LIMITS.plannedLines && JSON.stringify(plan).length <= MOST_BYTES;

const startsWith = (line: PlannedLine, start: PlannedLine) =>
  start.every((ply, at) => ply === line[at]);

export const isInPlan = (plan: Plan, line: PlannedLine): boolean =>
  plan.some((known) => startsWith(known, line));

/** The opponent's plies are the even ones, so two lines that part at an odd one cannot both stand. */
export const contradicts = (one: PlannedLine, other: PlannedLine): boolean =>
  one.findIndex((ply, at) => at < other.length && ply !== other[at]) % 2 === 1;

/** In place of any line that it lengthens or contradicts. */
export const withLine = (plan: Plan, line: PlannedLine): Plan =>
  isInPlan(plan, line)
    ? plan
    : [...plan.filter((known) => !startsWith(line, known) && !contradicts(known, line)), line];

/** Each line that goes this way stops at its last reply before the final ply of it. */
export function withoutBranch(plan: Plan, branch: PlannedLine): Plan {
  const stump = branch.slice(0, branch.length - 1 - ((branch.length - 1) % 2));
  const rest = plan.filter((line) => !startsWith(line, branch));
  return rest.length < plan.length && stump.length > 0 ? withLine(rest, stump) : rest;
}

/** The plies from `from` to `to`, less any at the end that are not the second mover's own moves. */
export function lineBetween(from: MoveNode, to: MoveNode): string[] {
  let end: MoveNode | null = to;
  while (
    end &&
    end.ply > from.ply &&
    ((end.ply - from.ply) % 2 === 1 || end.last?.move !== end.move)
  )
    end = end.parent;
  return end ? movesTo(end).slice(from.ply) : [];
}

/** The nodes of each line, on a tree of their own. */
export function nodesOfPlan({ game, match, reached }: MatchModel, plan: Plan): MoveNode[][] {
  const tree = new MoveTree(game.rules, match.start);
  const played = movesTo(reached);
  return plan.map((line) => tree.follow([...played, ...line]).line.slice(played.length + 1));
}
