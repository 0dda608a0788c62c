import "./language-choice.css";
import { faGlobe } from "@fortawesome/free-solid-svg-icons";
import { useEffect, useRef, useState } from "preact/hooks";
import { LANGUAGES, type Language } from "../../worker/core/language";
import { Icon } from "../ui/icon";
import { TroubleNote } from "../ui/trouble";
import { t } from "../ui/words";
import { chosenLanguage, language, switchTo } from "./language";

/** Each in itself, so that it can be found by someone who cannot read the page. */
const NAMES: Readonly<Record<Language, string>> = {
  en: "English",
  uk: "Українська",
  ru: "Русский",
  vi: "Tiếng Việt",
};

/** A switch draws the page afresh, and the new choice takes up the focus that the old one had. */
let isSwitching = false;

export const isSwitchingLanguage = () => isSwitching;

export function LanguageChoice() {
  const select = useRef<HTMLSelectElement>(null);
  const [failures, setFailures] = useState(0);
  // After a dialog that holds it has opened.
  useEffect(() => {
    if (isSwitching) select.current?.focus();
    isSwitching = false;
  }, [failures]);

  function choose(wanted: Language) {
    isSwitching = true;
    switchTo(wanted).then(
      () => chosenLanguage.write(wanted),
      () => setFailures(failures + 1),
    );
  }

  return (
    <div class="language-choice">
      <div class="button quiet">
        <Icon shape={faGlobe} />
        <span aria-hidden="true">{NAMES[language.value]}</span>
        <select
          ref={select}
          aria-label={t("app.language")}
          value={language.value}
          onChange={({ currentTarget }) => choose(currentTarget.value as Language)}
        >
          {LANGUAGES.map((each) => (
            <option key={each} value={each} lang={each}>
              {NAMES[each]}
            </option>
          ))}
        </select>
      </div>
      <TroubleNote trouble={failures > 0 ? "network" : null} />
    </div>
  );
}
