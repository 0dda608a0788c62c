import "./chat.css";
import { faPaperPlane } from "@fortawesome/free-solid-svg-icons";
import type { Signal } from "@preact/signals";
import { Fragment, type RefObject } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { LIMITS } from "#core/limits";
import type { ChatMessage } from "#core/match/chat";
import { Seat } from "#core/sides";
import { cleanChat, isChatTooLong } from "#core/text";
import { draftOf } from "../browser/drafts";
import { language, t } from "../locales";
import { Button } from "../ui/button";
import { isDialogOpen } from "../ui/dialog";
import { useCatchTyping } from "../ui/keys";
import type { ScreenProps } from "./controls";
import { isInviting, lastMoverOf, type MatchModel, nameOf } from "./model";
import { emojiOf, REACTION_NAMES, REACTIONS, textOf } from "./reactions";

const WHEN = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" } as const;

export const chatTitle = ({ policy }: MatchModel): string =>
  t(policy.writing === "notes" ? "tool.notes" : "tool.chat");

export function Chat({ model, controls }: ScreenProps) {
  const { match, session } = model;
  const { chat, you } = match;
  const { readUpTo } = controls.conversation;
  const unsent = session.unsent.value
    .filter((action) => action.type === "chat")
    .filter(({ ref }) => !chat.some((message) => message.ref === ref));
  const latestAt = chat.at(-1)?.at ?? 0;
  const when = useMemo(() => new Intl.DateTimeFormat(language.value, WHEN), [language.value]);
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const toEnd = () => log.current?.scrollTo(0, log.current.scrollHeight);
    // A keyboard or an offer takes room from the log, which must go on showing its last line.
    const observer = new ResizeObserver(toEnd);
    if (log.current) observer.observe(log.current);
    toEnd();
    return () => observer.disconnect();
  }, [latestAt, unsent.length]);
  useReading(log, latestAt, readUpTo);

  return (
    <div class="chat">
      <div ref={log} class="scroller" role="log" tabIndex={-1}>
        {chat.length + unsent.length === 0 && <p class="hint">{t(wordsFor(model).empty)}</p>}
        {chat.map((message, index) => (
          <Fragment key={message.at}>
            {momentOf(message) !== momentOf(chat[index - 1]) && (
              <p class="hint">{`${momentOf(message)} · ${when.format(message.at)}`}</p>
            )}
            <p
              class="chat-message"
              data-at={message.at}
              data-own={message.seat === (you ?? Seat.Host) || undefined}
            >
              {message.seat !== you && <b>{nameOf(model, message.seat)}</b>}
              <bdi>{textOf(message)}</bdi>
            </p>
          </Fragment>
        ))}
        {unsent.map(({ ref, text }) => (
          <p key={ref} class="chat-message" data-own data-unsent>
            <bdi>{textOf({ text })}</bdi>
            <small class="unsent">{t("chat.unsent")}</small>
          </p>
        ))}
      </div>
      {model.plays.length > 0 && model.policy.writing === "chat" && <Reactions model={model} />}
      {model.plays.length > 0 && <Composer model={model} controls={controls} />}
    </div>
  );
}

/** A message counts as shown once this much of its height is, which is about a line of it. */
const LEGIBLE_PX = 16;
const EVERY_TENTH = Array.from({ length: 11 }, (_, tenths) => tenths / 10);

/** Raises `readUpTo` to each message that is on screen, in a tab in view, with no dialog over it. */
function useReading(
  log: RefObject<HTMLElement | null>,
  latestAt: number,
  readUpTo: Signal<number>,
) {
  const isCovered = isDialogOpen.value;
  useEffect(() => {
    if (isCovered) return;
    const observer = new IntersectionObserver(
      (entries) => {
        if (document.hidden) return;
        const shown = entries
          .filter(({ intersectionRect }) => intersectionRect.height >= LEGIBLE_PX)
          .map(({ target }) => Number(target.getAttribute("data-at")));
        readUpTo.value = Math.max(readUpTo.value, ...shown);
      },
      { threshold: EVERY_TENTH },
    );
    function lookAfresh() {
      observer.disconnect();
      for (const message of log.current?.querySelectorAll("[data-at]") ?? [])
        if (Number(message.getAttribute("data-at")) > readUpTo.value) observer.observe(message);
    }
    lookAfresh();
    document.addEventListener("visibilitychange", lookAfresh);
    return () => {
      observer.disconnect();
      document.removeEventListener("visibilitychange", lookAfresh);
    };
  }, [latestAt, isCovered]);
}

const momentOf = (message?: ChatMessage) =>
  message && t("chat.moment", message.round, Math.ceil(message.ply / 2));

function wordsFor(model: MatchModel) {
  if (model.policy.writing === "notes")
    return { empty: "chat.noNotes", field: "chat.notePlaceholder" } as const;
  if (isInviting(model)) return { empty: "chat.open", field: "chat.openPlaceholder" } as const;
  return { empty: "chat.empty", field: "chat.placeholder" } as const;
}

/** A second tap on the same one, so soon, is the same tap. */
const SAME_TAP_MS = 1000;

function Reactions({ model }: { model: MatchModel }) {
  const last = useRef({ text: "", at: 0 });
  function send(text: string, at: number) {
    if (text !== last.current.text || at - last.current.at > SAME_TAP_MS)
      void model.act({ type: "chat", text });
    last.current = { text, at };
  }
  return (
    <div class="reactions">
      {REACTION_NAMES.map((name) => (
        <Button
          key={name}
          look="quiet"
          aria-label={t(`reaction.${name}`)}
          title={t(`reaction.${name}`)}
          onClick={({ timeStamp }) => send(REACTIONS[name], timeStamp)}
        >
          {emojiOf(name)}
        </Button>
      ))}
    </div>
  );
}

function Composer({ model, controls }: ScreenProps) {
  const { openings } = controls.conversation;
  const { match, act } = model;
  const draft = draftOf(`chat.${match.id}`);
  const typed = draft.value ?? "";
  const isTooLong = isChatTooLong(cleanChat(typed));
  const field = useRef<HTMLInputElement>(null);
  useCatchTyping(field, ".chat");
  // A phone's keyboard waits to be asked for.
  useLayoutEffect(() => {
    if (matchMedia("(any-pointer: fine)").matches) field.current?.focus();
  }, [openings.value]);

  async function send(event: Event) {
    event.preventDefault();
    const text = cleanChat(draft.value ?? "");
    if (!text || isChatTooLong(text)) return;
    draft.value = null;
    field.current?.focus();
    // On a shared device, a note is left with the last move, by its maker.
    const author = model.policy.sharesScreen ? lastMoverOf(model) : undefined;
    const wasSent = await act({ type: "chat", text }, author);
    if (!wasSent) draft.value = `${text} ${draft.value ?? ""}`.trim();
  }

  return (
    <form onSubmit={send}>
      <input
        ref={field}
        class="field"
        type="text"
        dir="auto"
        enterkeyhint="send"
        autocomplete="off"
        aria-label={t("chat.label")}
        aria-invalid={isTooLong}
        placeholder={t(wordsFor(model).field)}
        value={typed}
        onInput={({ currentTarget }) => (draft.value = currentTarget.value || null)}
        // Closing the chat is the way back to the page's keys.
        onKeyDown={(event) => {
          if (event.key !== "Escape" || event.isComposing) return;
          event.stopPropagation();
          controls.closeChat();
        }}
      />
      <Button type="submit" look="primary" icon={faPaperPlane} aria-label={t("chat.send")} />
      {isTooLong && (
        <p class="error" role="alert">
          {t("chat.tooLong", LIMITS.chatCodePoints)}
        </p>
      )}
    </form>
  );
}
