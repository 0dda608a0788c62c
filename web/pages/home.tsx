import "./home.css";
import { faFolderOpen } from "@fortawesome/free-solid-svg-icons";
import { useEffect } from "preact/hooks";
import type { GameId } from "#core/games/registry";
import { onWake } from "../browser/wake";
import { useFileDrop } from "../files/importing";
import { GAME_VIEWS } from "../games/registry";
import { GameCard } from "../lobby/game-card";
import { t } from "../locales";
import { MatchList } from "../player/match-list";
import { myMatches, refreshMatches } from "../player/matches";
import { renewPush } from "../player/notifications";
import { isWaiting } from "../service-worker/badge";
import { renewIdentity } from "../session/api";
import { Icon } from "../ui/button";
import { LanguageChoice } from "../ui/language-choice";
import { NameField, ownName } from "../ui/names";
import { address, OPEN_PATH, PRIVATE_PATH } from "../ui/navigation";
import { Headline, useTitle, Wordmark } from "../ui/page";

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
          {(Object.keys(GAME_VIEWS) as GameId[]).map((id) => (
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
