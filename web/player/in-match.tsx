// What an online match's screen shows of the player's other matches, private link and notifications.
import "./player.css";
import { faBell, faKey } from "@fortawesome/free-solid-svg-icons";
import type { FunctionComponent, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { isWaiting } from "#core/match/listing";
import { other, Seat } from "#core/sides";
import { isInMessenger } from "../browser/messenger";
import { t } from "../locales";
import type { ScreenProps } from "../match/controls";
import type { MatchModel } from "../match/model";
import { Button } from "../ui/button";
import { Fresh } from "../ui/fresh";
import { anotherGamePath, linkTo } from "../ui/paths";
import { useSharing } from "../ui/sharing";
import { myMatches, refreshMatches } from "./matches";
import { NotificationsDialog, pushState, usePushUpkeep } from "./notifications";
import { knowsPrivateLink, PrivateLinkDialog } from "./private-link";

/** As many as fit on one line of a small phone. */
const MOST_TIPS = 3;
/** A quick game would otherwise ask for the list at every move. */
const LIST_FRESH_FOR_MS = 30_000;

/** What an online player can usefully do while it is not their move. */
export function Tips({ model, controls, you }: ScreenProps & { you: Seat }) {
  const { game, match } = model;
  const { clock, outcome } = match;
  const opponent = match.seats[other(you)];
  const isIdle = match.toMove !== you && !(clock && "seconds" in clock && clock.running !== null);
  const next = useNextMatch(model, isIdle);
  const { copying, share } = useSharing();
  usePushUpkeep(match.id, match.clockReadAt);

  const opening = (dialog: FunctionComponent<{ onClose(): void }>, label: string) => (
    <Button key={label} look="link" onClick={() => (controls.dialog.value = dialog)}>
      {label}
    </Button>
  );
  const leading = (path: string, label: string) => (
    <a key={path} class="button link" href={path}>
      {label}
    </a>
  );
  if (match.invitedTo) {
    return <TipList tips={[leading(`/m/${match.invitedTo}`, t("tip.invited"))]} />;
  }
  // Never beside the invitation's link, which it might be mistaken for.
  const offersPrivateLink = opponent && !outcome && !knowsPrivateLink.value;
  if (offersPrivateLink && isInMessenger()) {
    return <TipList tips={[opening(PrivateLinkDialog, t("tip.messenger"))]} />;
  }

  const isLeftWaiting = !outcome && !opponent?.online && (isIdle || !opponent);
  const nudge = () => share(t("tip.nudgeText", game.title), linkTo(match.id));
  const tips = [
    next && leading(`/m/${next.id}`, t("tip.next")),
    outcome && opponent && leading(anotherGamePath(match.id), t("menu.another")),
    isLeftWaiting && opponent && (
      <Button key="nudge" look="link" aria-live="polite" onClick={nudge}>
        {t(`tip.nudge.${copying}`)}
      </Button>
    ),
    isLeftWaiting &&
      !["on", "blocked", "unknown"].includes(pushState.value) &&
      opening(NotificationsDialog, t("tip.push")),
    isLeftWaiting && offersPrivateLink && opening(PrivateLinkDialog, t("tip.private")),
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

export function MenuItems({ controls: { dialog } }: ScreenProps) {
  return (
    <>
      <Button look="quiet" icon={faKey} onClick={() => (dialog.value = PrivateLinkDialog)}>
        {t("private")}
      </Button>
      <Button look="quiet" icon={faBell} onClick={() => (dialog.value = NotificationsDialog)}>
        {t("push")}
      </Button>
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
