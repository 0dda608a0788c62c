import { t } from "../locales";

/** The way home. Beside a board it names the game, since "Your Move" would read as news. */
export function Wordmark({ title }: { title?: string }) {
  return (
    <a class="wordmark" href="/">
      <img src="/icon.svg" alt={title ? t("app.homeLink") : ""} width="26" height="26" />
      {title ?? t("app.name")}
    </a>
  );
}
