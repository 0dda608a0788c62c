// Turns the mistakes that are due today into positions to solve.

import { endOf, MoveTree } from "#core/games/move-tree";
import { GAME_IDS, type GameId } from "#core/games/registry";
import { fieldsOf, parseReviewLink } from "../files/review-link";
import type { Engine } from "../games/computer";
import { GAME_VIEWS } from "../games/registry";
import { MAX_CHECK_NODES } from "./effort";
import type { Exercise } from "./exercise";
import { exerciseOfMistake } from "./mistakes";
import { type Day, type DueMistake, dueToday, withAnswer } from "./practice-schedule";
import { changeSchedule, schedule } from "./practice-store";

type EngineFor = (game: GameId) => Engine;

/** Downloads the games that today's exercises need. A stored game that cannot be played is dropped. */
export async function loadExercises(today: Day, engineFor: EngineFor): Promise<Exercise[]> {
  const due = dueToday(schedule.peek(), today);
  const exercises = await Promise.all(due.map((each) => loadExercise(each, today, engineFor)));
  const damaged = due.filter((_, at) => !exercises[at]).map(({ link }) => link);
  if (damaged.length > 0) {
    changeSchedule((before) => ({
      ...before,
      games: before.games.filter(({ link }) => !damaged.includes(link)),
    }));
  }
  return exercises.filter((exercise) => exercise !== null);
}

async function loadExercise(
  due: DueMistake,
  today: Day,
  engineFor: EngineFor,
): Promise<Exercise | null> {
  const fields = fieldsOf(due.link.slice(due.link.indexOf("#")));
  const id = GAME_IDS.find((each) => each === fields.get("game"));
  if (!id) return null;
  const { gameView } = await GAME_VIEWS[id]();
  const record = parseReviewLink(fields, id, gameView)?.record;
  const played = record?.moves[due.ply];
  if (!record || !played) return null;

  const { options, start, firstMark } = record;
  const game = gameView.present(options, firstMark);
  const moves = record.moves.slice(0, due.ply);
  const tree = new MoveTree(game.rules, start);
  const { line } = tree.follow(moves);
  if (!game.rules.play(endOf(line).state, due.best)) return null;
  const appraise = (move: string) =>
    engineFor(id).run((tasks) => tasks.appraise({ options, start, moves }, move, MAX_CHECK_NODES));
  const exercise = exerciseOfMistake({ game, tree, line }, played, due, appraise);
  if (!exercise) return null;
  // The board alone does not always show which rules the game was played by.
  const rules = [game.title, game.ruleName].filter(Boolean).join(" · ");
  return {
    ...exercise,
    text: `${rules}. ${exercise.text}`,
    onAnswer: (isRight) => changeSchedule((before) => withAnswer(before, due, isRight, today)),
  };
}
