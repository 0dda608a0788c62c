// Using a private link: taking its keys from the address or from a paste, and asking before redeeming.
import "./player.css";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { jsonSlot } from "../browser/storage";
import { t } from "../locales";
import { Button } from "../ui/button";
import { ErrorMessage } from "../ui/error-message";
import { Fresh } from "../ui/fresh";
import { Message } from "../ui/page";
import { handOver, setHandOver } from "./hand-over";
import { HandOverProgress } from "./hand-over-progress";
import { myList, refreshMatches } from "./matches";
import { keysIn } from "./private-link";
import { isLinkSaved, profile, refreshProfile } from "./profile";
import { myRooms, refreshRooms } from "./rooms";

/** The keys leave the address at once, so this keeps them over a reload, until they are used. */
const unused = jsonSlot<{ keys: readonly string[] }>("sessionStorage", "redeeming");

/** Where a private link leads. Nothing is redeemed until the reader says that it is theirs. */
export default function Redemption() {
  const [keys, setKeys] = useState(() => unused.read()?.keys ?? []);

  function take(found: readonly string[]) {
    unused.write({ keys: found });
    setKeys(found);
  }

  function agree() {
    take([]);
    setHandOver({ kind: "redeem", keys });
  }

  useLayoutEffect(() => {
    function takeFromAddress() {
      if (location.hash) {
        setHandOver(null);
        take(keysIn(location.hash));
      }
      history.replaceState(null, "", location.pathname);
    }
    takeFromAddress();
    addEventListener("hashchange", takeFromAddress);
    return () => {
      removeEventListener("hashchange", takeFromAddress);
      unused.write(null);
    };
  }, []);

  if (handOver.value) return <HandOverProgress task={handOver.value} />;
  if (keys.length === 0) return <Paste onKeys={take} />;
  return <Ask key={keys.join()} keys={keys} onAgree={agree} />;
}

function Ask({ keys, onAgree }: { keys: readonly string[]; onAgree(): void }) {
  // The question depends on what this browser has, so it waits to know.
  const [isKnown, setIsKnown] = useState(false);
  useEffect(
    () =>
      void Promise.all([refreshMatches(), refreshProfile(), refreshRooms()]).then(() =>
        setIsKnown(true),
      ),
    [],
  );
  if (!isKnown) return <main class="message" aria-busy="true" />;

  const { id, players } = profile.value ?? {};
  // A key begins with its player's id.
  if (id && players === 1 && keys.length === 1 && keys[0]?.startsWith(id)) {
    return (
      <Message heading={t("redeem.same.heading")} text={t("redeem.same.text")}>
        <a class="button primary" href="/">
          {t("list.heading")}
        </a>
      </Message>
    );
  }
  const hasOwn = myList.value.shelves.length + myRooms.value.length > 0;
  const topic = hasOwn ? "merge" : "redeem";
  return (
    <Message heading={t(`${topic}.heading`)} text={t(`${topic}.text`)}>
      <p class="error">{t(`${topic}.warning`)}</p>
      {hasOwn && isLinkSaved() && <p class="hint">{t("merge.oldLink")}</p>}
      <Fresh class="buttons">
        <a class="button" href="/">
          {t("app.cancel")}
        </a>
        <Button look="primary" onClick={onAgree}>
          {t(`${topic}.yes`)}
        </Button>
      </Fresh>
    </Message>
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
    <Message heading={t("redeem.paste.heading")} text={t("redeem.paste.text")}>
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
      <a href="/">{t("app.cancel")}</a>
    </Message>
  );
}
