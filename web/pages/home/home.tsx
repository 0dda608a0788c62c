import "./home.css";
import type { GameId } from "../../../worker/core/games/registry";
import { FACES } from "../../games/registry";
import { NameField, ownName } from "../../ui/name-field";
import { useTitle } from "../../ui/use-title";
import { Wordmark } from "../../ui/wordmark";
import { DeviceList } from "./device-list";
import { GameCard } from "./game-card";
import { t } from "./words";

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
            <h1>{t("heading")}</h1>
            <p>{t("lead")}</p>
          </div>
          <NameField name={ownName} />
        </div>
        <DeviceList />
        <div class="cards">
          {(Object.keys(FACES) as GameId[]).map((id) => (
            <GameCard key={id} id={id} />
          ))}
        </div>
      </main>
      <footer class="hint">
        {t("credit")} <a href="/licenses.txt">{t("licences")}</a>
      </footer>
    </div>
  );
}
