import { faArrowLeft, faArrowsUpDown } from "@fortawesome/free-solid-svg-icons";
import { t } from "../locales";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import type { ReviewProps } from "./review-props";

export function ReviewHeader({
  game,
  record,
  study,
  side,
  from,
  onFlip,
}: ReviewProps & { onFlip(): void }) {
  return (
    <header>
      <a class="button quiet" href={from} aria-label={t("review.back")} title={t("review.back")}>
        <Icon shape={faArrowLeft} />
      </a>
      {([0, 1] as const).map((each) => (
        <p
          key={each}
          class="player"
          data-to-move={(!study.isOver && each === study.shown.state.side) || undefined}
        >
          <span class="player-token" role="img" aria-label={game.sides[each].name}>
            <game.Piece letter={game.sides[each].piece} />
          </span>
          {game.tally && <span class="player-tally">{game.tally(study.shown.state, each)}</span>}
          <bdi class="player-name">
            {record.names[each] || (each === side ? t("review.you") : game.sides[each].name)}
          </bdi>
        </p>
      ))}
      <Button
        look="quiet"
        icon={faArrowsUpDown}
        aria-label={t("review.flip")}
        title={t("review.flip")}
        onClick={onFlip}
      />
    </header>
  );
}
