// Players' names: typing one, and fitting one into a sentence.
import { type Signal, signal } from "@preact/signals";
import { useId } from "preact/hooks";
import { LIMITS } from "#core/limits";
import { cleanName, isNameTooLong } from "#core/text";
import { slot } from "../browser/storage";
import { t } from "../locales";

/** What is in a name field. It is kept even while too long, so that nothing typed is lost. */
export class TypedName {
  readonly text: Signal<string>;

  constructor(
    initial: string,
    private readonly onTyped?: (text: string) => void,
  ) {
    this.text = signal(initial);
  }

  /** By this browser, for all its tabs. */
  static remembered(key: string): TypedName {
    const { read, write } = slot("localStorage", key);
    const name = new TypedName(read() ?? "", write);
    addEventListener("storage", (event) => {
      if (event.key === key) name.text.value = read() ?? "";
    });
    return name;
  }

  get cleaned(): string {
    return cleanName(this.text.value);
  }

  get isTooLong(): boolean {
    return isNameTooLong(this.cleaned);
  }

  /** For where there is no field in sight in which to mend it. */
  get usable(): string {
    return this.isTooLong ? "" : this.cleaned;
  }

  type(text: string): void {
    this.text.value = text;
    this.onTyped?.(text);
  }
}

export const ownName = TypedName.remembered("name");

interface Props {
  readonly name: TypedName;
  readonly label?: string;
  readonly autofocus?: boolean;
  readonly required?: boolean;
}

export function NameField({ name, label = t("name.label"), autofocus, required }: Props) {
  const faultId = useId();
  return (
    <div class="name-field">
      <label>
        <span>{label}</span>
        <input
          class="field"
          type="text"
          dir="auto"
          autocomplete="nickname"
          autofocus={autofocus}
          required={required}
          placeholder={required ? undefined : t("name.placeholder")}
          value={name.text.value}
          aria-invalid={name.isTooLong}
          aria-describedby={faultId}
          onInput={({ currentTarget }) => name.type(currentTarget.value)}
        />
      </label>
      <p id={faultId} class="error" role="alert">
        {name.isTooLong && t("name.tooLong", LIMITS.nameCodePoints)}
      </p>
    </div>
  );
}

const LONGEST_IN_SENTENCE = 14;
/** A letter as it is seen: a flag, or a character with its accents, skin tone and joined emoji. */
const LETTER = /\p{RI}{2}|.(?:\u200d.|[\p{Grapheme_Extend}\p{Mc}\p{Emoji_Modifier}])*/gu;

/** Its start; or its end, if the rival's name starts the same, as a shared family name does. */
export function shortName(name: string, rival: string, longest = LONGEST_IN_SENTENCE): string {
  if (lettersOf(name).length <= longest) return name;
  const start = clip(lettersOf(name), longest).join("");
  if (!rival.startsWith(start)) return `${start}…`;
  return `…${clip(lettersOf(name).reverse(), longest).reverse().join("")}`;
}

const lettersOf = (name: string): string[] => name.match(LETTER) ?? [];

/** At a space, if there is one. */
function clip(letters: string[], longest: number): string[] {
  const kept = letters.slice(0, longest - 1);
  const lastSpace = kept.lastIndexOf(" ");
  return kept.slice(0, lastSpace > 0 ? lastSpace : -1);
}
