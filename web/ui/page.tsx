// What every page has: a title, a heading and the way home.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../locales";

/** With a `call`, the tab's title starts with it and its icon has a dot, to be seen from afar. */
export function useTitle(page?: string, call?: string | false): void {
  useEffect(() => {
    const title = page ? t("app.title", page) : t("app.name");
    document.title = call ? `${call} ${page ?? title}` : title;
    const icon = document.querySelector("link[rel=icon]");
    icon?.setAttribute("href", call ? "/icon-waiting.svg" : "/icon.svg");
  }, [page, call]);
}

let lastUsed: Element | undefined;
for (const type of ["focusin", "click"]) {
  addEventListener(type, ({ target }) => (lastUsed = target as Element), true);
}

/** A page's heading. It takes focus, and so is spoken, when what the reader was using has gone. */
export function Headline(props: JSX.IntrinsicElements["h1"]) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (lastUsed?.isConnected === false && document.activeElement === document.body) {
      heading.current?.focus({ preventScroll: true });
    }
  });
  return <h1 ref={heading} tabIndex={-1} {...props} />;
}

/** The way home. Beside a board it names the game, since "Your Move" would read as news. */
export function Wordmark({ title }: { title?: string }) {
  return (
    <a class="wordmark" href="/">
      <img src="/icon.svg" alt={title ? t("app.homeLink") : ""} width="26" height="26" />
      {title ?? t("app.name")}
    </a>
  );
}

/** A page of things to read and fill in. `aside` stands opposite the way home. */
export function Sheet(props: {
  kind: string;
  heading: string;
  aside?: ComponentChildren;
  children: ComponentChildren;
}) {
  useTitle(props.heading);
  return (
    <div class={`sheet ${props.kind}`}>
      <header>
        <Wordmark />
        {props.aside}
      </header>
      <main>
        <Headline dir="auto">{props.heading}</Headline>
        {props.children}
      </main>
    </div>
  );
}

/** A page that has only something to say, and what to do next. */
export function Message(props: { heading: string; text: string; children?: ComponentChildren }) {
  const { heading, text, children } = props;
  useTitle(heading);
  return (
    <main class="message">
      <img src="/icon.svg" alt="" width="56" height="56" />
      <Headline>{heading}</Headline>
      {text && <p>{text}</p>}
      {children}
    </main>
  );
}
