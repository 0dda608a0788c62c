// Help from the computer, offered only in a match against it.

import { faLightbulb } from "@fortawesome/free-solid-svg-icons";
import { Arrow } from "../../board/arrow";
import { t } from "../../locales";
import { Button } from "../../ui/button";
import type { TableProps } from "../controls";

export function HintButton({ situation: { match, toMove }, controls }: TableProps) {
  return (
    <Button
      look="tool"
      icon={faLightbulb}
      disabled={toMove !== match.you}
      onClick={controls.askForHint}
    >
      {t("computer.hint")}
    </Button>
  );
}

export function HintArrow({ situation, controls, isFlipped }: TableProps & { isFlipped: boolean }) {
  const { game, reached, session } = situation;
  const move = session.computer?.hint.value?.move;
  if (!move || !controls.history.isLive) return null;
  const picks = game.picks(reached.state);
  return <Arrow size={game.size} isFlipped={isFlipped} picks={picks} move={move} look="better" />;
}
