// Using a private link: taking its keys from the address or from a paste, and asking before redeeming.
import "./player.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { jsonSlot } from "../browser/storage";
import { t } from "../locales";
import { Button } from "../ui/button";
import { type ErrorCode, ErrorMessage } from "../ui/error-message";
import { Message } from "../ui/page";
import { myMatches, refreshMatches } from "./matches";
import { fetchKeys, keysIn, knowsPrivateLink, PrivateLink, redeem } from "./private-link";

/** The keys leave the address at once, so this keeps them over a reload, until they are used. */
const pending = jsonSlot<{ keys: readonly string[]; isAgreed?: boolean; hadMatches?: boolean }>(
  "sessionStorage",
  "redeeming",
);

const hasMatches = () => refreshMatches().then(() => myMatches.value.length > 0);

/** Where a private link leads. Nothing is redeemed until the reader says that it is theirs. */
export default function Redemption() {
  const [keys, setKeys] = useState(() => pending.read()?.keys ?? []);
  const [offersOwnLink, setOffersOwnLink] = useState(false);

  function take(found: readonly string[]) {
    pending.write({ keys: found });
    setKeys(found);
  }

  useLayoutEffect(() => {
    function takeFromAddress() {
      if (location.hash) take(keysIn(location.hash));
      history.replaceState(null, "", location.pathname);
    }
    takeFromAddress();
    addEventListener("hashchange", takeFromAddress);
    return () => {
      removeEventListener("hashchange", takeFromAddress);
      pending.write(null);
    };
  }, []);

  if (offersOwnLink) {
    return (
      <Stage topic="redeem.done">
        <PrivateLink />
        <a class="button primary" href="/" target="_top">
          {t("redeem.done.go")}
        </a>
      </Stage>
    );
  }
  if (keys.length === 0) return <Paste onKeys={take} />;
  return <Ask key={keys.join()} keys={keys} onOwnMatches={() => setOffersOwnLink(true)} />;
}

function Stage(props: { topic: `redeem${"" | ".done" | ".paste"}`; children: ComponentChildren }) {
  return (
    <Message heading={t(`${props.topic}.heading`)} text={t(`${props.topic}.text`)}>
      {props.children}
    </Message>
  );
}

function Ask({ keys, onOwnMatches }: { keys: readonly string[]; onOwnMatches(): void }) {
  const [isBusy, setIsBusy] = useState(false);
  const [error, setError] = useState<ErrorCode | null>(null);

  async function bring() {
    setIsBusy(true);
    pending.write({ ...pending.read(), keys, isAgreed: true });
    const { hadMatches = await hasMatches() } = pending.read() ?? {};
    pending.write({ keys, hadMatches, isAgreed: true });
    const failure = await redeem(keys);
    const own = !failure && hadMatches ? await fetchKeys() : null;
    setIsBusy(false);
    if (failure) return setError(failure);

    pending.write(null);
    knowsPrivateLink.value = true;
    if (own?.ok && own.value.keys.some((key) => !keys.includes(key))) onOwnMatches();
    // As a page, whose answer gives the new cookie its full life in Safari too.
    else location.replace("/");
  }
  useLayoutEffect(() => void (pending.read()?.isAgreed && bring()), []);

  return (
    <Stage topic="redeem">
      <div class="buttons">
        <a class="button" href="/">
          {t("ask.no")}
        </a>
        <Button look="primary" disabled={isBusy} onClick={bring}>
          {t("redeem.yes")}
        </Button>
      </div>
      <ErrorMessage error={error} />
    </Stage>
  );
}

/** An installed app on an iPhone cannot be opened by a link. */
function Paste({ onKeys }: { onKeys(keys: string[]): void }) {
  const [text, setText] = useState("");
  const [isWrong, setIsWrong] = useState(false);

  function submit(event: Event) {
    event.preventDefault();
    setIsWrong(keysIn(text).length === 0);
    onKeys(keysIn(text));
  }

  return (
    <Stage topic="redeem.paste">
      <form class="paste" onSubmit={submit}>
        <input
          class="field"
          type="text"
          autocomplete="off"
          aria-label={t("private.heading")}
          aria-invalid={isWrong}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <Button type="submit" look="primary">
          {t("redeem.paste.go")}
        </Button>
      </form>
      <ErrorMessage error={isWrong ? "not-a-key" : null} />
      <a href="/">{t("ask.no")}</a>
    </Stage>
  );
}
