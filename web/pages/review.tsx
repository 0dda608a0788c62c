import { useMemo } from "preact/hooks";
import type { GameId } from "#core/games/registry";
import { FACES } from "../games/registry";
import { t } from "../locales";
import { fieldsOf, parseSubject } from "../review/parse-link";
import { Review } from "../review/review";
import { address } from "../router";
import { useLoaded } from "../ui/use-loaded";
import { HomeLink, LoadingPage, Message } from "./message";

export function Page() {
  const { hash } = address.value;
  const id = (Object.keys(FACES) as GameId[]).find((each) => each === fieldsOf(hash).get("game"));
  return id ? <LinkedReview key={hash} id={id} hash={hash} /> : <BrokenLink />;
}

function LinkedReview({ id, hash }: { id: GameId; hash: string }) {
  const face = useLoaded(FACES[id])?.face;
  const subject = useMemo(() => face && parseSubject(fieldsOf(hash), id, face), [face]);
  if (!face) return <LoadingPage />;
  return subject ? <Review face={face} subject={subject} /> : <BrokenLink />;
}

function BrokenLink() {
  return (
    <Message heading={t("review.broken.heading")} text={t("review.broken.text")}>
      <HomeLink />
    </Message>
  );
}
