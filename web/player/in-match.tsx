// What an online match's screen shows of the player's other matches, and of their own page.
import "./player.css";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useLocation } from "preact-iso";
import { isInvitation, isWaiting } from "#core/match/listing";
import { other, Seat } from "#core/sides";
import { isInMessenger } from "../browser/messenger";
import { t } from "../locales";
import type { ScreenProps } from "../match/controls";
import { hasFriend, type MatchModel } from "../match/model";
import { Button } from "../ui/button";
import { ErrorMessage } from "../ui/error-message";
import { Fresh } from "../ui/fresh";
import { anotherGamePath, linkTo, youPathFromMatch } from "../ui/paths";
import { useSharing } from "../ui/sharing";
import { BlockButton } from "./blocking";
import { useAnswer } from "./invitations";
import { myMatches, refreshMatches } from "./matches";
import { pushState, usePushUpkeep } from "./notifications";
import { isNameAgreed, refreshProfile } from "./profile";
import { mayRemind, wasReminded } from "./reminder";

/** As many as fit on one line of a small phone. */
const MOST_TIPS = 3;
/** A quick game would otherwise ask for the list at every move. */
const LIST_FRESH_FOR_MS = 30_000;

/** What an online player can usefully do while it is not their move. */
export function Tips({ model, you }: ScreenProps & { you: Seat }) {
  const { game, match } = model;
  const { clock, outcome } = match;
  const opponent = match.seats[other(you)];
  const isIdle = match.toMove !== you && !(clock && "seconds" in clock && clock.running !== null);
  const next = useNextMatch(model, isIdle);
  const { copying, share } = useSharing();
  usePushUpkeep(match.id, match.clockReadAt);
  // Only while there is a use for it, since a slow match is opened at every move.
  useEffect(() => void ((wasReminded.value && isNameAgreed()) || refreshProfile()), []);

  const leading = (path: string, label: string, onClick?: () => void) => (
    <a key={path} class="button link" href={path} onClick={onClick}>
      {label}
    </a>
  );
  const toPrivateLink = (label: string) =>
    leading(youPathFromMatch("link"), label, () => (wasReminded.value = true));
  if (match.invitedTo) {
    return <TipList tips={[leading(`/m/${match.invitedTo}`, t("tip.invited"))]} />;
  }
  // Never beside the invitation's link, which it might be mistaken for.
  const offersPrivateLink = opponent && mayRemind();
  if (offersPrivateLink && !outcome && isInMessenger()) {
    return <TipList tips={[toPrivateLink(t("tip.messenger"))]} />;
  }

  const isLeftWaiting = !outcome && !opponent?.online && (isIdle || !opponent);
  const nudge = () => share(t("tip.nudgeText", game.title), linkTo(match.id));
  const tips = [
    next && leading(`/m/${next.id}`, t("tip.next")),
    outcome && hasFriend(model) && leading(anotherGamePath(match.id), t("menu.another")),
    isLeftWaiting && opponent && (
      <Button key="nudge" look="link" aria-live="polite" onClick={nudge}>
        {t(`tip.nudge.${copying}`)}
      </Button>
    ),
    isLeftWaiting &&
      !["on", "blocked", "unknown"].includes(pushState.value) &&
      leading(youPathFromMatch("notifications"), t("tip.push")),
    offersPrivateLink && outcome && toPrivateLink(t("tip.private")),
  ].flatMap((tip) => tip || []);
  return tips.length > 0 && <TipList tips={tips.slice(0, MOST_TIPS)} />;
}

/** One that comes or goes moves the others, so then they are all fresh. */
function TipList({ tips }: { tips: readonly VNode[] }) {
  return (
    <Fresh key={tips.map(({ key }) => key).join()} as="p" class="tips">
      {tips}
    </Fresh>
  );
}

export function Declining({ model: { match } }: ScreenProps) {
  const { route } = useLocation();
  const { send, isSending, error } = useAnswer(match.id);
  useEffect(() => {
    void refreshProfile();
    if (match.invited !== null) void refreshMatches();
  }, []);
  if (!myMatches.value.some((listed) => listed.id === match.id && isInvitation(listed)))
    return null;
  const leave = () => route("/");
  return (
    <>
      <Button look="link" disabled={isSending} onClick={() => send({ type: "refuse" }, leave)}>
        {t("offer.decline")}
      </Button>
      <BlockButton id={match.id} name={match.seats[0].name} look="link" onBlocked={leave} />
      <ErrorMessage error={error} />
    </>
  );
}

/** The other match that has waited longest for the reader. */
function useNextMatch({ match }: MatchModel, isIdle: boolean) {
  const askedAt = useRef(-Infinity);
  useEffect(() => {
    if (!isIdle) return;
    const timer = setTimeout(
      () => {
        askedAt.current = performance.now();
        void refreshMatches(match.id);
      },
      Math.max(askedAt.current + LIST_FRESH_FOR_MS - performance.now(), 0),
    );
    return () => clearTimeout(timer);
  }, [isIdle, match.turn]);
  const others = myMatches.value.filter((listed) => listed.id !== match.id && isWaiting(listed));
  // The reader's own invitation is not someone waiting.
  return isIdle ? others.findLast(({ joined, you }) => joined || you === Seat.Guest) : undefined;
}
