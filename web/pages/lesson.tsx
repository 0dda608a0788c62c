import { useMemo } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { GameId } from "#core/games/registry";
import { exerciseOf } from "../analysis/lesson";
import { Practice } from "../analysis/practice";
import { LESSONS } from "../games/lessons";
import { GAME_VIEWS } from "../games/registry";
import { language, t } from "../locales";
import { LESSON_WORDS } from "../locales/lessons";
import { useLoaded } from "../ui/hooks";
import { isOwnPath } from "../ui/paths";
import { LoadingPage, NotFoundPage } from "./message";

export default function LessonPage({ game }: { game?: string }) {
  const id = (Object.keys(LESSONS) as GameId[]).find((each) => each === game);
  return id ? <Lesson key={id} id={id} /> : <NotFoundPage />;
}

function Lesson({ id }: { id: GameId }) {
  const { from } = useLocation().query;
  const gameView = useLoaded(GAME_VIEWS[id])?.gameView;
  const steps = useLoaded(LESSONS[id])?.lesson;
  const words = useLoaded(LESSON_WORDS[language.value]);
  const lesson = useMemo(() => {
    if (!gameView || !steps || !words) return null;
    const game = gameView.present(gameView.defaults);
    return { game, words, exercises: steps.map((step) => exerciseOf(step, game.rules, words)) };
  }, [gameView, steps, words]);
  if (!lesson) return <LoadingPage />;

  const { title, ready, toMatch } = lesson.words;
  return (
    <Practice
      {...lesson}
      title={title(lesson.game.title)}
      exit={
        from && isOwnPath(from) ? { label: toMatch, to: from } : { label: t("app.home"), to: "/" }
      }
      ending={() => ({ heading: ready, text: lesson.game.tagline })}
    />
  );
}
