import "./home.css";
import { faFolderOpen } from "@fortawesome/free-solid-svg-icons";
import { useEffect } from "preact/hooks";
import type { GameId } from "#core/games/registry";
import { isWaiting } from "../../away/badge";
import { myMatches, refreshMatches } from "../../away/my-matches";
import { renewPush } from "../../away/push";
import { renewIdentity } from "../../connection/api";
import { onWake } from "../../connection/wake";
import { useFileDrop } from "../../files/use-file-drop";
import { FACES } from "../../games/registry";
import { LanguageChoice } from "../../i18n/language-choice";
import { t } from "../../locales";
import { OPEN_PATH, PRIVATE_PATH } from "../../paths";
import { address } from "../../router";
import { Headline } from "../../ui/headline";
import { Icon } from "../../ui/icon";
import { NameField, ownName } from "../../ui/name-field";
import { useTitle } from "../../ui/use-title";
import { Wordmark } from "../../ui/wordmark";
import { GameCard } from "./game-card";
import { MatchList } from "./match-list";

/** Seldom, since every reading counts against the site's daily requests. */
const REFRESH_EVERY_MS = 5 * 60_000;

export function Page() {
  useFreshList();
  useFileDrop();
  const waiting = myMatches.value.filter(isWaiting).length;
  useTitle(undefined, waiting > 0 && `(${waiting})`);

  const matchId = address.value.searchParams.get("with");
  const name = myMatches.value.find(({ id }) => id === matchId)?.opponent ?? "";
  const friend = matchId ? { matchId, name } : null;
  return (
    <div class="home">
      <header>
        <Wordmark />
        <a class="button quiet" href={OPEN_PATH}>
          <Icon shape={faFolderOpen} />
          {t("home.open")}
        </a>
        <LanguageChoice />
      </header>
      <main>
        {!friend && <MatchList />}
        <div class="home-intro">
          <div>
            <Headline>{friend ? t("another.heading", friend.name) : t("home.heading")}</Headline>
            <p>{t(friend ? "another.lead" : "home.lead")}</p>
          </div>
          <NameField name={ownName} />
        </div>
        <div class="cards">
          {(Object.keys(FACES) as GameId[]).map((id) => (
            <GameCard key={id} id={id} friendFrom={friend?.matchId} />
          ))}
        </div>
      </main>
      <footer class="hint">
        <p>
          <a href={PRIVATE_PATH}>{t("home.bring")}</a>
        </p>
        {t("home.credit")} <a href="/licenses.txt">{t("home.licences")}</a>
      </footer>
    </div>
  );
}

function useFreshList(): void {
  useEffect(() => {
    const lifetime = new AbortController();
    const refresh = () => void refreshMatches();
    onWake(refresh, lifetime.signal);
    const timer = setInterval(refresh, REFRESH_EVERY_MS);
    void refreshMatches().then(async () => {
      if (myMatches.value.length === 0) return;
      // Each visit starts the cookie's life afresh.
      await renewIdentity();
      await renewPush();
    });
    return () => {
      lifetime.abort();
      clearInterval(timer);
    };
  }, []);
}
