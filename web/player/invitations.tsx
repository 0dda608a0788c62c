// Invitations from friends, and the three answers to one.

import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { isInvitation, type ListedMatch } from "#core/match/listing";
import type { Action } from "#core/match/requests";
import { t } from "../locales";
import { postAction } from "../session/api";
import { Button } from "../ui/button";
import { type ErrorCode, ErrorMessage } from "../ui/error-message";
import { Fresh } from "../ui/fresh";
import { ownName } from "../ui/names";
import { BlockButton } from "./blocking";
import { MatchCard } from "./match-card";
import { dropInvitation, myList } from "./matches";
import { onlineRow } from "./rows";

export const isUnanswered = (match: ListedMatch): boolean => isInvitation(match) && !match.hidden;

export function useAnswer(id: string) {
  const [isSending, setIsSending] = useState(false);
  const [error, setError] = useState<ErrorCode | null>(null);

  async function send(action: Action, onDone?: () => void) {
    setIsSending(true);
    const answer = await postAction(id, action);
    setIsSending(false);
    setError(answer.ok ? null : answer.error);
    if (!answer.ok) return;
    onDone?.();
    dropInvitation(id);
  }
  return { send, isSending, error };
}

export function Invitations() {
  // One that is declined keeps its place, so that the next does not come under the finger.
  const [declined, setDeclined] = useState<readonly ListedMatch[]>([]);
  const standing = myList.value.matches.filter(
    (match) => isUnanswered(match) && !declined.some(({ id }) => id === match.id),
  );
  const all = [...standing, ...declined].sort(
    (a, b) => a.since - b.since || a.id.localeCompare(b.id),
  );
  if (all.length === 0) return null;
  return (
    <section class="invitations">
      <h2>{t("invitations.heading")}</h2>
      <ul class="match-cards">
        {all.map((match, place) => {
          const isDeclined = declined.includes(match);
          const row = {
            ...onlineRow(match),
            ...(isDeclined && { isYours: false, state: "\u00a0" }),
          };
          return (
            <MatchCard key={match.id} row={row}>
              <Fresh key={place} class="answers">
                {isDeclined ? (
                  <p role="status">{t("invitations.declined")}</p>
                ) : (
                  <Answers
                    match={match}
                    onDeclined={() => setDeclined((before) => [...before, match])}
                  />
                )}
              </Fresh>
            </MatchCard>
          );
        })}
      </ul>
    </section>
  );
}

function Answers({
  match: { id, opponent },
  onDeclined,
}: {
  match: ListedMatch;
  onDeclined(): void;
}) {
  const { route } = useLocation();
  const { send, isSending, error } = useAnswer(id);
  const accept = () => send({ type: "join", name: ownName.usable }, () => route(`/m/${id}`));
  return (
    <>
      <div class="buttons">
        <Button look="primary" disabled={isSending} onClick={accept}>
          {t("offer.accept")}
        </Button>
        <Button disabled={isSending} onClick={() => send({ type: "refuse" }, onDeclined)}>
          {t("offer.decline")}
        </Button>
        <BlockButton id={id} name={opponent ?? ""} look="quiet" />
      </div>
      <ErrorMessage error={error} />
    </>
  );
}
