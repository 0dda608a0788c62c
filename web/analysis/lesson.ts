import { MoveTree } from "#core/games/move-tree";
import type { Rules } from "#core/games/rules";
import type { LessonStep } from "../games/lesson-step";
import type { LessonWords } from "../locales/lessons/en";
import type { Exercise } from "./exercise";

/** A step of a lesson, as a position to solve. */
export function exerciseOf(step: LessonStep, rules: Rules, words: LessonWords): Exercise {
  const { task, text, hint, done } = words.steps[step.name];
  const tree = new MoveTree(rules, step.start ?? null);
  const answers = step.answers.split(" ");
  return {
    tree,
    line: tree.follow(step.moves?.split(" ") ?? []).line,
    task,
    text,
    answer: answers[0] ?? "",
    async judge(move) {
      const isRight = answers.includes(move);
      return { isRight, lead: isRight ? words.right : words.wrong, text: isRight ? done : hint };
    },
  };
}
