import type { IconDefinition } from "@fortawesome/free-solid-svg-icons";
import type { JSX } from "preact";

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

export function Icon({ shape }: { shape: IconDefinition }) {
  const [width, height, , , path] = shape.icon;
  return (
    <svg class="icon" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <path d={String(path)} />
    </svg>
  );
}
