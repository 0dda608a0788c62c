// What an online match's screen shows of the player's other matches, and of their own page.
import "./player.css";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { isInvitation } from "#core/match/listing";
import { isLiveClock } from "#core/match/match";
import { other, type Seat } from "#core/sides";
import { draftOf } from "../browser/drafts";
import { isInMessenger } from "../browser/messenger";
import { t } from "../locales";
import type { ScreenProps } from "../match/controls";
import { hasFriend } from "../match/model";
import { Button } from "../ui/button";
import { ErrorMessage } from "../ui/error-message";
import { Fresh } from "../ui/fresh";
import { anotherGamePath, linkTo, roomPath, youPathFromMatch } from "../ui/paths";
import { useSharing } from "../ui/sharing";
import { BlockButton } from "./blocking";
import { useAnswer } from "./invitations";
import { myList, refreshMatches } from "./matches";
import { useNextMatch } from "./next-match";
import { pushState, usePushUpkeep } from "./notifications";
import { isNameAgreed, profile, refreshProfile } from "./profile";
import { mayRemind, wasReminded } from "./reminder";

/** As many as fit on one line of a small phone. */
const MOST_TIPS = 3;

/** What an online player can usefully do while it is not their move. */
export function Tips({ model, controls, you }: ScreenProps & { you: Seat }) {
  const { game, match } = model;
  const { clock, outcome } = match;
  const opponent = match.seats[other(you)];
  const isPressed = isLiveClock(clock) && !outcome && (clock?.running !== null || opponent?.online);
  const isIdle = match.toMove !== you && !isPressed;
  const next = useNextMatch(model, isIdle);
  const { copying, share } = useSharing();
  usePushUpkeep(match.id, match.clockReadAt);
  // Only while there is a use for it, since a slow match is opened at every move.
  const mayOfferLink = !wasReminded.value && (outcome !== null || isInMessenger());
  const needsProfile = !isNameAgreed() || (mayOfferLink && !profile.value?.id);
  useEffect(() => void (needsProfile && refreshProfile()), [mayOfferLink]);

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

  // The room knows who is free, and the list does not.
  const isPaired = match.room?.isTournament && !(clock && "days" in clock);
  const isLeftWaiting = !outcome && !opponent?.online && (isIdle || !opponent);
  const nudge = () => share(t("tip.nudgeText", game.title), linkTo(match.id));
  const tips = [
    match.room?.id &&
      opponent &&
      !outcome &&
      !opponent.online &&
      leading(roomPath(match.room.id), t("venue.back")),
    next && !isPaired && leading(`/m/${next}`, t("tip.next")),
    (match.note || draftOf(`note.${match.id}`).value) && (
      <Button key="note" look="link" onClick={() => (controls.dialog.value = "note")}>
        {t("tip.note")}
      </Button>
    ),
    outcome && hasFriend(model) && leading(anotherGamePath(match.id), t("menu.another")),
    isLeftWaiting && opponent && !opponent.awayUntil && (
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
  if (!myList.value.matches.some((listed) => listed.id === match.id && isInvitation(listed)))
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
