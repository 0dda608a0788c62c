import "./panel.css";
import { faEye } from "@fortawesome/free-solid-svg-icons";
import type { OnlineMatch } from "../connection/online-match";
import { t } from "../i18n/t";
import { Icon } from "../ui/icon";
import { TroubleNote } from "../ui/trouble";
import { Invitation } from "./invitation";
import { JoinForm } from "./join-form";
import { Result } from "./result";
import type { Situation } from "./situation";
import { Status } from "./status";

interface Props {
  readonly situation: Situation;
  readonly session: OnlineMatch;
  readonly isInvited: boolean;
}

/** What is happening, and what the reader should do next. */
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

  return (
    <div class="progress">
      <Status situation={situation} unsent={session.unsent.value} />
      {match.you === null && (
        <p class="watching">
          <Icon shape={faEye} />
          {t("turn.watching")}
        </p>
      )}
      {!match.seats[1] && <Invitation matchId={match.id} gameTitle={game.title} />}
    </div>
  );
}
