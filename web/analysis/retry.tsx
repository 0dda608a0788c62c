// Trying a game's mistakes again: the way there from its review, and back.

import { faRotateLeft } from "@fortawesome/free-solid-svg-icons";
import { useEffect, useMemo, useState } from "preact/hooks";
import { language } from "../locales";
import { LESSON_WORDS } from "../locales/lessons";
import type { LessonWords } from "../locales/lessons/en";
import { Button } from "../ui/button";
import { useDownload } from "../ui/hooks";
import { exercisesOf, mistakesIn } from "./mistakes";
import { Practice } from "./practice";
import type { ReviewProps } from "./review-model";

export type RetryState = ReturnType<typeof useRetry>;

/** It has an entry in the browser's history, so that Back leads to the review too. */
export function useRetry() {
  // If they cannot be downloaded, the review does without.
  const words = useDownload(LESSON_WORDS[language.value]).module;
  const [stage, setStage] = useState<"unopened" | "open" | "left">("unopened");
  useEffect(() => {
    const leave = () => setStage((was) => (was === "open" ? "left" : was));
    addEventListener("popstate", leave);
    return () => removeEventListener("popstate", leave);
  }, []);

  return {
    words,
    isOpen: stage === "open",
    wasOpen: stage === "left",
    open() {
      history.pushState(history.state, "");
      setStage("open");
    },
    close() {
      setStage("left");
      history.back();
    },
  };
}

export function RetryButton({ review, retry }: { review: ReviewProps; retry: RetryState }) {
  if (!retry.words) return null;
  return (
    <Button
      look="tool"
      icon={faRotateLeft}
      disabled={mistakesIn(review).length === 0}
      onClick={retry.open}
    >
      {retry.words.retry.title}
    </Button>
  );
}

export function Retry(props: { review: ReviewProps; words: LessonWords; onLeave(): void }) {
  const { review, words, onLeave } = props;
  const { title, toReview, finished, solved } = words.retry;
  const exercises = useMemo(() => exercisesOf(review, words), [words]);
  return (
    <Practice
      {...{ words, title, exercises }}
      game={review.game}
      exit={{ label: toReview, to: onLeave }}
      ending={(count) => ({ heading: finished, text: solved(count, exercises.length) })}
    />
  );
}
