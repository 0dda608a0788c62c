import type { IconDefinition } from "@fortawesome/free-solid-svg-icons";
import type { JSX } from "preact";
import { Icon } from "./icon";

type Props = Omit<JSX.IntrinsicElements["button"], "icon" | "class"> & {
  /** `link` stands in a sentence, and `tool` in a toolbar. */
  readonly look?: "primary" | "danger" | "quiet" | "link" | "tool";
  readonly icon?: IconDefinition;
};

export function Button({ look, icon, children, ...attributes }: Props) {
  return (
    <button type="button" class={look ? `button ${look}` : "button"} {...attributes}>
      {icon && <Icon shape={icon} />}
      {children}
    </button>
  );
}
