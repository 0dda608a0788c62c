import type { IconDefinition } from "@fortawesome/free-solid-svg-icons";
import type { JSX } from "preact";
import { Icon } from "./icon";

type Props = Omit<JSX.IntrinsicElements["button"], "icon" | "class"> & {
  /** `link` stands in a sentence, and `tool` in a toolbar. */
  readonly look?: "primary" | "danger" | "quiet" | "link" | "tool";
  readonly icon?: IconDefinition;
};

export function Button({ look, icon, disabled, onClick, children, ...attributes }: Props) {
  return (
    <button
      type="button"
      class={look ? `button ${look}` : "button"}
      // The `disabled` attribute would drop the focus of whoever has just pressed it.
      aria-disabled={disabled ? true : undefined}
      onClick={disabled ? (event) => event.preventDefault() : onClick}
      {...attributes}
    >
      {icon && <Icon shape={icon} />}
      {children}
    </button>
  );
}
