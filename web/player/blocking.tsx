import { useState } from "preact/hooks";
import { t } from "../locales";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { type ErrorCode, ErrorMessage } from "../ui/error-message";
import { Fresh } from "../ui/fresh";
import { setBlocked } from "./friends";

interface Props {
  /** Of a match with them, or an invitation from them. */
  readonly id: string;
  readonly name: string;
  readonly look?: "link" | "quiet";
  onBlocked?(): void;
}

/** It asks first. */
export function BlockButton({ id, name, look, onBlocked }: Props) {
  const [state, setState] = useState<"closed" | "asking" | "sending">("closed");
  const [error, setError] = useState<ErrorCode | null>(null);

  function close() {
    setState("closed");
    setError(null);
  }

  async function block() {
    setState("sending");
    const failure = await setBlocked(id, true);
    setError(failure);
    setState(failure ? "asking" : "closed");
    if (!failure) onBlocked?.();
  }

  return (
    <>
      <Button look={look} onClick={() => setState("asking")}>
        {t("block")}
      </Button>
      {state !== "closed" && (
        <Dialog heading={t("block.heading", name)} onClose={close}>
          <p>{t("block.text")}</p>
          <Fresh class="buttons">
            <Button autofocus onClick={close}>
              {t("app.cancel")}
            </Button>
            <Button look="danger" disabled={state === "sending"} onClick={block}>
              {t("block")}
            </Button>
          </Fresh>
          <ErrorMessage error={error} />
        </Dialog>
      )}
    </>
  );
}

export function UnblockButton({ id }: Pick<Props, "id">) {
  const [error, setError] = useState<ErrorCode | null>(null);
  return (
    <>
      <Button onClick={() => setBlocked(id, false).then(setError)}>{t("block.undo")}</Button>
      <ErrorMessage error={error} />
    </>
  );
}
