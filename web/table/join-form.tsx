import type { OnlineMatch } from "../connection/online-match";
import { t } from "../i18n/t";
import { NameField, playerName } from "../ui/name-field";
import { nameOf, type Situation } from "./situation";

/** More than in play: the friend must know who is asking, and this heading may wrap. */
const LONGEST_HOST_NAME = 24;

export function JoinForm({ situation, session }: { situation: Situation; session: OnlineMatch }) {
  const { game, match } = situation;

  function join(event: Event) {
    event.preventDefault();
    if (playerName.value !== null) void session.join(playerName.value);
  }

  return (
    <form class="join" onSubmit={join}>
      <div class="status">
        <h1>
          {match.seats[0].name
            ? t("join.heading", nameOf(match, 0, LONGEST_HOST_NAME), game.title)
            : t("join.headingUnnamed", game.title)}
        </h1>
        <p>{game.summary}</p>
      </div>
      <NameField />
      <button type="submit" class="button primary" disabled={session.isJoining.value}>
        {t("join.button")}
      </button>
    </form>
  );
}
