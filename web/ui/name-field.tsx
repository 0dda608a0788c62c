import { computed, signal } from "@preact/signals";
import { useId } from "preact/hooks";
import { LIMITS } from "../../worker/core/limits";
import { cleanName, isNameTooLong } from "../../worker/core/match/text";
import { t } from "../i18n/t";
import { slot } from "../storage";

const remembered = slot("localStorage", "name");
const typed = signal(remembered.read() ?? "");

/** The name to play under, or null while what is typed is too long. */
export const playerName = computed(() => {
  const name = cleanName(typed.value);
  return isNameTooLong(name) ? null : name;
});

export function NameField() {
  const faultId = useId();
  const fault = playerName.value === null ? t("name.tooLong", LIMITS.nameCodePoints) : "";
  return (
    <div class="name-field">
      <label>
        <span>{t("name.label")}</span>
        <input
          class="field"
          type="text"
          dir="auto"
          autocomplete="nickname"
          placeholder={t("name.placeholder")}
          value={typed.value}
          aria-invalid={fault !== ""}
          aria-describedby={faultId}
          onInput={({ currentTarget }) => {
            typed.value = currentTarget.value;
            remembered.write(typed.value);
          }}
        />
      </label>
      <p id={faultId} class="trouble" role="alert">
        {fault}
      </p>
    </div>
  );
}
