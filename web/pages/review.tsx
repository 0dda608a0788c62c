import { useMemo } from "preact/hooks";
import type { GameId } from "#core/games/registry";
import { Review } from "../analysis/review";
import { fieldsOf, parseSubject } from "../files/review-link";
import { GAME_VIEWS } from "../games/registry";
import { t } from "../locales";
import { useLoaded } from "../ui/hooks";
import { address } from "../ui/navigation";
import { HomeLink, LoadingPage, Message } from "./message";

export function Page() {
  const { hash } = address.value;
  const id = (Object.keys(GAME_VIEWS) as GameId[]).find(
    (each) => each === fieldsOf(hash).get("game"),
  );
  return id ? <LinkedReview key={hash} id={id} hash={hash} /> : <BrokenLink />;
}

function LinkedReview({ id, hash }: { id: GameId; hash: string }) {
  const gameView = useLoaded(GAME_VIEWS[id])?.gameView;
  const subject = useMemo(() => gameView && parseSubject(fieldsOf(hash), id, gameView), [gameView]);
  if (!gameView) return <LoadingPage />;
  return subject ? <Review gameView={gameView} subject={subject} /> : <BrokenLink />;
}

function BrokenLink() {
  return (
    <Message heading={t("review.broken.heading")} text={t("review.broken.text")}>
      <HomeLink />
    </Message>
  );
}
