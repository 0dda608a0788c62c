import "./offer.css";
import type { Offer } from "#core/match/match";
import { t } from "../locales";
import { Button } from "../ui/button";
import { nameOf } from "./names";
import type { Situation } from "./situation";

/** The offer that stands, with the answers that are the reader's to give. */
export function StandingOffer({ situation, offer }: { situation: Situation; offer: Offer }) {
  const { match, turn, act } = situation;
  const { kind, by } = offer;
  const isOwn = by === match.you;
  const decline = () => act({ type: "decline", kind });
  return (
    <div class="offer" data-theirs={(!isOwn && match.you !== null) || undefined}>
      <p role="alert">
        {isOwn ? t(`offer.own.${kind}`) : t(`offer.theirs.${kind}`, nameOf(situation, by))}
      </p>
      {isOwn && <Button onClick={decline}>{t("offer.withdraw")}</Button>}
      {!isOwn && match.you !== null && (
        <div>
          <Button onClick={decline}>{t("offer.decline")}</Button>
          <Button look="primary" onClick={() => act({ type: "accept", kind, turn })}>
            {t("offer.accept")}
          </Button>
        </div>
      )}
    </div>
  );
}
