import { faChevronLeft, faChevronRight } from "@fortawesome/free-solid-svg-icons";
import { t } from "../locales";
import { Button } from "./button";

export interface Steps {
  readonly isAtStart: boolean;
  readonly isAtEnd: boolean;
  step(plies: number): void;
}

export function Stepper({ isAtStart, isAtEnd, step }: Steps) {
  return (
    <>
      <Button look="tool" icon={faChevronLeft} disabled={isAtStart} onClick={() => step(-1)}>
        {t("tool.previous")}
      </Button>
      <Button look="tool" icon={faChevronRight} disabled={isAtEnd} onClick={() => step(1)}>
        {t("tool.next")}
      </Button>
    </>
  );
}
