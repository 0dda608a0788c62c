import "./panel.css";
import { faEye } from "@fortawesome/free-solid-svg-icons";
import { other } from "../../worker/core/games/rules";
import type { OnlineMatch } from "../connection/online-match";
import { t } from "../i18n/t";
import { Icon } from "../ui/icon";
import { TroubleNote } from "../ui/trouble";
import { Invitation } from "./invitation";
import { JoinForm } from "./join-form";
import { ResignButton } from "./resign-button";
import { Result } from "./result";
import { nameOf, type Situation } from "./situation";
import { Status } from "./status";

interface Props {
  readonly situation: Situation;
  readonly session: OnlineMatch;
  readonly isInvited: boolean;
}

/** What is happening, and the few things that the reader can do about it now. */
export function Panel({ situation, session, isInvited }: Props) {
  return (
    <section class="panel">
      {isInvited ? (
        <JoinForm situation={situation} session={session} />
      ) : (
        <Progress situation={situation} session={session} />
      )}
      <TroubleNote trouble={session.trouble.value} />
    </section>
  );
}

function Progress({ situation, session }: Omit<Props, "isInvited">) {
  const { game, match } = situation;
  if (match.outcome) return <Result situation={situation} outcome={match.outcome} />;

  const unsent = session.unsent.value;
  return (
    <div class="progress">
      <Status situation={situation} unsent={unsent} />
      {match.you === null && (
        <p class="watching">
          <Icon shape={faEye} />
          {t("turn.watching")}
        </p>
      )}
      {match.you !== null && match.seats[1] && (
        <ResignButton
          opponent={nameOf(match, other(match.you))}
          isDisabled={unsent !== null}
          onResign={() => session.resign()}
        />
      )}
      {!match.seats[1] && <Invitation matchId={match.id} gameTitle={game.title} />}
    </div>
  );
}
