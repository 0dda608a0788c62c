import "./chat.css";
import { faPaperPlane } from "@fortawesome/free-solid-svg-icons";
import { Fragment } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { LIMITS } from "#core/limits";
import type { ChatMessage } from "#core/match/chat";
import { cleanChat, isChatTooLong } from "#core/text";
import { language, t } from "../locales";
import { Button } from "../ui/button";
import { ErrorMessage } from "../ui/error-message";
import type { ScreenProps } from "./controls";
import { lastMoverOf, type MatchModel, nameOf } from "./model";

const WHEN = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" } as const;

export const chatTitle = ({ session }: MatchModel): string =>
  t(session.kind === "shared" ? "tool.notes" : "tool.chat");

export function Chat({ model, controls }: ScreenProps) {
  const { match, session } = model;
  const { chat, you } = match;
  const { readUpTo } = controls.conversation;
  const unsent = session.unsent.value
    .filter((action) => action.type === "chat")
    .filter(({ ref }) => !chat.some((line) => line.ref === ref));
  const latestAt = chat.at(-1)?.at ?? 0;
  const when = useMemo(() => new Intl.DateTimeFormat(language.peek(), WHEN), []);
  const log = useRef<HTMLDivElement>(null);
  useEffect(() => {
    readUpTo.value = latestAt;
    log.current?.scrollTo(0, log.current.scrollHeight);
  }, [latestAt, unsent.length]);

  return (
    <div class="chat">
      <div ref={log} class="scroller" role="log" tabIndex={-1}>
        {chat.length + unsent.length === 0 && (
          <p class="hint">{t(session.kind === "shared" ? "chat.noNotes" : "chat.empty")}</p>
        )}
        {chat.map((line, index) => (
          <Fragment key={line.at}>
            {momentOf(line) !== momentOf(chat[index - 1]) && (
              <p class="hint">{`${momentOf(line)} · ${when.format(line.at)}`}</p>
            )}
            <p class="chat-line" data-own={line.seat === (you ?? 0) || undefined}>
              {line.seat !== you && <b>{nameOf(model, line.seat)}</b>}
              <bdi>{line.text}</bdi>
            </p>
          </Fragment>
        ))}
        {unsent.map(({ ref, text }) => (
          <p key={ref} class="chat-line" data-own data-unsent>
            <bdi>{text}</bdi>
            <small class="unsent">{t("chat.unsent")}</small>
          </p>
        ))}
      </div>
      <Composer model={model} controls={controls} />
    </div>
  );
}

const momentOf = (line?: ChatMessage) =>
  line && t("chat.moment", line.round, Math.ceil(line.ply / 2));

function Composer({ model, controls }: ScreenProps) {
  const { draft, unread } = controls.conversation;
  const { session, act } = model;
  const isTooLong = isChatTooLong(cleanChat(draft.value));

  async function send(event: Event) {
    event.preventDefault();
    const text = cleanChat(draft.value);
    if (!text || isChatTooLong(text)) return;
    draft.value = "";
    // On a shared device, a note is left with the last move, by its maker.
    const author = session.kind === "shared" ? lastMoverOf(model) : undefined;
    const wasSent = await act({ type: "chat", text }, author);
    if (!wasSent) draft.value = `${text} ${draft.value}`.trim();
  }

  return (
    <form onSubmit={send}>
      <input
        class="field"
        type="text"
        dir="auto"
        enterkeyhint="send"
        autocomplete="off"
        // With something to read first, a phone's keyboard would only hide it.
        autofocus={!controls.isRoomy && unread.length === 0}
        aria-label={t("chat.label")}
        aria-invalid={isTooLong}
        placeholder={t(session.kind === "shared" ? "chat.notePlaceholder" : "chat.placeholder")}
        value={draft.value}
        onInput={({ currentTarget }) => (draft.value = currentTarget.value)}
        // The page's keys do not reach into a field, so this is the way back to them.
        onKeyDown={({ key, currentTarget }) => key === "Escape" && currentTarget.blur()}
      />
      <Button type="submit" look="primary" icon={faPaperPlane} aria-label={t("chat.send")} />
      {isTooLong && (
        <p class="error" role="alert">
          {t("chat.tooLong", LIMITS.chatCodePoints)}
        </p>
      )}
      {!controls.isRoomy && <ErrorMessage error={session.error.value} />}
    </form>
  );
}
