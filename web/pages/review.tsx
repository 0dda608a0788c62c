import { useEffect, useMemo, useState } from "preact/hooks";
import type { GameId } from "#core/games/registry";
import { Review } from "../analysis/review";
import { fieldsOf, parseReviewLink } from "../files/review-link";
import { GAME_VIEWS } from "../games/registry";
import { language } from "../locales";
import { REVIEW_WORDS } from "../locales/review";
import type { ReviewWords } from "../locales/review/en";
import { useFriends } from "../player/friends";
import { useLoaded } from "../ui/hooks";
import { Message } from "../ui/page";
import { REVIEW_PATH } from "../ui/paths";
import { HomeLink, LoadingPage } from "./message";

export default function ReviewPage() {
  // The router does not follow the fragment, which here is the game.
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = () => location.pathname === REVIEW_PATH && setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const words = useLoaded(REVIEW_WORDS[language.value]);
  const id = (Object.keys(GAME_VIEWS) as GameId[]).find(
    (each) => each === fieldsOf(hash).get("game"),
  );
  if (!words) return <LoadingPage />;
  return id ? <LinkedReview key={hash} {...{ id, hash, words }} /> : <BrokenLink words={words} />;
}

function LinkedReview({ id, hash, words }: { id: GameId; hash: string; words: ReviewWords }) {
  const gameView = useLoaded(GAME_VIEWS[id])?.gameView;
  const reviewed = useMemo(
    () => gameView && parseReviewLink(fieldsOf(hash), id, gameView),
    [gameView],
  );
  if (!gameView) return <LoadingPage />;
  return reviewed ? (
    <Review {...{ gameView, reviewed, words, useFriends }} />
  ) : (
    <BrokenLink words={words} />
  );
}

function BrokenLink({ words }: { words: ReviewWords }) {
  return (
    <Message heading={words.broken.heading} text={words.broken.text}>
      <HomeLink />
    </Message>
  );
}
