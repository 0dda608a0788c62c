// Retrying a game's mistakes, and the way there and back from its review.

import { useMemo, useState } from "preact/hooks";
import { language, t } from "../locales";
import { useCloseOnBack } from "../ui/back";
import { exercisesOf } from "./mistakes";
import { Practice } from "./practice";
import type { ReviewProps } from "./review-model";

export type RetryState = ReturnType<typeof useRetry>;

export function useRetry() {
  const [stage, setStage] = useState<"unopened" | "open" | "left">("unopened");
  const close = () => setStage("left");
  useCloseOnBack(close, stage === "open");
  return {
    isOpen: stage === "open",
    wasOpen: stage === "left",
    open: () => setStage("open"),
    close,
  };
}

export function Retry({ review, onLeave }: { review: ReviewProps; onLeave(): void }) {
  const exercises = useMemo(() => exercisesOf(review), [language.value]);
  return (
    <Practice
      title={t("retry.title")}
      exercises={exercises}
      exit={{ label: t("retry.toReview"), to: onLeave }}
      ending={(solved) => ({
        heading: t("retry.finished"),
        text: t("retry.solved", solved, exercises.length),
      })}
    />
  );
}
