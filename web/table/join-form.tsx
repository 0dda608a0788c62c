import { t } from "../locales";
import { Button } from "../ui/button";
import { Headline } from "../ui/headline";
import { NameField, ownName } from "../ui/name-field";
import { describeClock } from "../ui/time";
import type { TableProps } from "./controls";
import { nameOf } from "./names";

/** More than in play: the friend must know who is asking, and this heading may wrap. */
const LONGEST_HOST_NAME = 24;

export function JoinForm({ situation, controls }: TableProps) {
  const { game, match, session } = situation;

  function join(event: Event) {
    event.preventDefault();
    if (!ownName.isTooLong) void situation.act({ type: "join", name: ownName.cleaned });
  }

  return (
    <form class="join" onSubmit={join}>
      <div class="status">
        <Headline>
          {match.seats[0].name
            ? t("join.heading", nameOf(situation, 0, LONGEST_HOST_NAME), game.title)
            : t("join.headingUnnamed", game.title)}
        </Headline>
        <p>
          {game.summary} {match.clock && <strong>{describeClock(match.clock)}</strong>}
        </p>
      </div>
      {session.trouble.value !== "barred" && (
        <>
          <NameField name={ownName} />
          <Button type="submit" look="primary" disabled={session.unsent.value.length > 0}>
            {t("join.button")}
          </Button>
          <Button look="link" onClick={() => (controls.sheet.value = "recover")}>
            {t("join.recover")}
          </Button>
        </>
      )}
    </form>
  );
}
