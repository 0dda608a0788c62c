import type { IconDefinition } from "@fortawesome/free-solid-svg-icons";

export function Icon({ shape }: { shape: IconDefinition }) {
  const [width, height, , , path] = shape.icon;
  return (
    <svg class="icon" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <path d={String(path)} />
    </svg>
  );
}
