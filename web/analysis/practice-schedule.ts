// Which of a player's mistakes are practised on which day.
//
// A mistake is due from the day of its review. One that is solved at first sight is finished. One that
// is missed comes back the next day, and must then be solved twice running, a few days apart, since
// the first time may only be the memory of the answer.

import { DAY_MS } from "#core/durations";
import type { Finding } from "./judgement";

export const MISTAKES_EACH_DAY = 5;
const DAYS_UNTIL_SECOND_SOLVING = 3;

/** A calendar day where the player is, counted from 1970. */
export type Day = number;

export const dayOf = (date: Date): Day =>
  Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;

/** A turning point, with what the review found there. */
export interface Mistake extends Finding {
  readonly ply: number;
}

export interface ScheduledMistake extends Mistake {
  readonly dueOn: Day;
  /** How it went the last time. It is absent until the mistake has been practised. */
  readonly last?: "missed" | "solved";
}

export interface PractisedGame {
  /** The address of the game's review. It holds the whole game, and tells it from any other. */
  readonly link: string;
  /** A game stays when it has none left, so that reviewing it again does not bring them back. */
  readonly mistakes: readonly ScheduledMistake[];
}

export interface Schedule {
  /** The latest to be reviewed comes first. */
  readonly games: readonly PractisedGame[];
  /** The last day of practice, and how many mistakes were answered on it. */
  readonly day: Day;
  readonly answered: number;
}

export const EMPTY_SCHEDULE: Schedule = { games: [], day: 0, answered: 0 };

export type DueMistake = ScheduledMistake & Pick<PractisedGame, "link">;

/** Adds a game that has been reviewed, unless it is there already. */
export function withGame(
  schedule: Schedule,
  link: string,
  found: readonly Mistake[],
  today: Day,
): Schedule {
  if (found.length === 0 || schedule.games.some((game) => game.link === link)) return schedule;
  const mistakes = found.map((mistake) => ({ ...mistake, dueOn: today }));
  return { ...schedule, games: [{ link, mistakes }, ...schedule.games] };
}

/**
 * Brings a game's mistakes at the `corrected` plies into line with what its review has now `found`.
 * One that is no longer a mistake is dropped, and the others keep their days.
 */
export function withCorrections(
  schedule: Schedule,
  link: string,
  found: readonly Mistake[],
  corrected: readonly number[],
): Schedule {
  if (corrected.length === 0) return schedule;
  const correct = (old: ScheduledMistake) =>
    corrected.includes(old.ply)
      ? found.filter(({ ply }) => ply === old.ply).map((now) => ({ ...old, ...now }))
      : old;
  const games = schedule.games.map((game) =>
    game.link === link ? { link, mistakes: game.mistakes.flatMap(correct) } : game,
  );
  return { ...schedule, games };
}

const answeredOn = ({ day, answered }: Schedule, today: Day) => (day === today ? answered : 0);

/**
 * What is left of today's practice. Mistakes that have come back alternate with new ones, so that
 * neither kind can keep the other waiting.
 */
export function dueToday(schedule: Schedule, today: Day): DueMistake[] {
  const due = schedule.games
    .flatMap(({ link, mistakes }) => mistakes.map((mistake) => ({ ...mistake, link })))
    .filter(({ dueOn }) => dueOn <= today);
  const returning = due.filter(({ last }) => last).sort((a, b) => a.dueOn - b.dueOn);
  const unseen = due.filter(({ last }) => !last);
  return due
    .flatMap((_, at) => [returning[at] ?? [], unseen[at] ?? []].flat())
    .slice(0, Math.max(MISTAKES_EACH_DAY - answeredOn(schedule, today), 0));
}

/** The next day that has something to practise, once today's is done. Null if nothing is left. */
export function nextDayOf({ games }: Schedule, today: Day): Day | null {
  const days = games.flatMap(({ mistakes }) => mistakes.map(({ dueOn }) => dueOn));
  return days.length === 0 ? null : Math.max(Math.min(...days), today + 1);
}

/** Only the day's first answer to a mistake counts, whichever tab it comes from. */
export function withAnswer(
  schedule: Schedule,
  { link, ply }: Pick<DueMistake, "link" | "ply">,
  isRight: boolean,
  today: Day,
): Schedule {
  const asked = schedule.games
    .find((game) => game.link === link)
    ?.mistakes.find((mistake) => mistake.ply === ply && mistake.dueOn <= today);
  if (!asked) return schedule;
  const next = afterAnswer(asked, isRight, today);
  const games = schedule.games.map((game) => ({
    ...game,
    mistakes: game.mistakes.flatMap((mistake) => (mistake === asked ? (next ?? []) : mistake)),
  }));
  return { games, day: today, answered: answeredOn(schedule, today) + 1 };
}

/** Null for a mistake that is finished. */
function afterAnswer(
  mistake: ScheduledMistake,
  isRight: boolean,
  today: Day,
): ScheduledMistake | null {
  if (!isRight) return { ...mistake, last: "missed", dueOn: today + 1 };
  if (mistake.last !== "missed") return null;
  return { ...mistake, last: "solved", dueOn: today + DAYS_UNTIL_SECOND_SOLVING };
}
