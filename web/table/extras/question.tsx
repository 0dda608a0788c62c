import { useLayoutEffect } from "preact/hooks";
import { other } from "#core/games/rules";
import { SEATS, type Seat } from "#core/match/match";
import { t } from "../../locales";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import type { CommandName } from "../commands";
import { nameOf } from "../names";
import type { Situation } from "../situation";
import type { SheetProps } from "./sheet-props";

/** Asks before a command that throws something away. It closes if that no longer applies. */
export function Question({
  situation,
  controls,
  name,
  onClose,
}: SheetProps & { name: CommandName }) {
  const command = controls.commands[name];
  useLayoutEffect(() => void (command || onClose()), [command]);
  if (name === "takeback" || name === "rematch") return null;

  function run(seat?: Seat) {
    onClose();
    command?.run(seat);
  }

  const asksWho = name === "resign" && situation.session.kind === "shared";
  return (
    <Dialog heading={t(`ask.${name}`)} onClose={onClose}>
      <p>{consequenceOf(situation, name)}</p>
      <div class="buttons">
        {asksWho ? (
          SEATS.map((seat) => (
            <Button key={seat} look="danger" onClick={() => run(seat)}>
              {t("ask.resign.as", nameOf(situation, seat))}
            </Button>
          ))
        ) : (
          <>
            <Button autofocus onClick={onClose}>
              {t(name === "leave" ? "ask.stay" : "ask.no")}
            </Button>
            <Button look={name === "leave" ? "primary" : "danger"} onClick={() => run()}>
              {t(`ask.${name}.yes`)}
            </Button>
          </>
        )}
      </div>
    </Dialog>
  );
}

function consequenceOf(situation: Situation, name: Exclude<CommandName, "takeback" | "rematch">) {
  const { match, session } = situation;
  const opponent = nameOf(situation, other(match.you ?? 0));
  switch (name) {
    case "resign":
      return session.kind === "shared" ? t("ask.resign.shared") : t("ask.resign.text", opponent);
    case "restart": {
      const needsConsent = session.kind === "online" && match.seats[1] && !match.offer;
      return `${t("ask.restart.text")} ${needsConsent ? t("ask.consent", opponent) : ""}`;
    }
    case "leave": {
      const isTimed = situation.plays.length > 0 && (match.clock?.running ?? null) !== null;
      const kept = t(situation.plays.length > 0 ? "ask.leave.text" : "ask.leave.watching");
      return `${kept} ${isTimed ? t("ask.leave.clock") : ""}`;
    }
    case "unseat":
      return t("ask.unseat.text", opponent);
    default:
      return t(`ask.${name}.text`);
  }
}
