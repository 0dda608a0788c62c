import "./home.css";
import type { GameId } from "../../worker/core/games/registry";
import { FACES } from "../games/registry";
import { t } from "../i18n/t";
import { NameField } from "../ui/name-field";
import { useTitle } from "../ui/use-title";
import { Wordmark } from "../ui/wordmark";
import { GameCard } from "./game-card";

export function HomePage() {
  useTitle();
  return (
    <div class="home">
      <header>
        <Wordmark />
      </header>
      <main>
        <div class="home-intro">
          <div>
            <h1>{t("home.heading")}</h1>
            <p>{t("home.lead")}</p>
          </div>
          <NameField />
        </div>
        <div class="cards">
          {(Object.keys(FACES) as GameId[]).map((id) => (
            <GameCard key={id} id={id} />
          ))}
        </div>
      </main>
      <footer class="hint">
        {t("home.credit")} <a href="/licenses.txt">{t("home.licences")}</a>
      </footer>
    </div>
  );
}
