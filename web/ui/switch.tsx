import "./switch.css";
import type { Signal } from "@preact/signals";

export function Switch({ label, setting }: { label: string; setting: Signal<boolean> }) {
  return (
    <label class="switch">
      {label}
      <input
        type="checkbox"
        role="switch"
        checked={setting.value}
        aria-checked={setting.value}
        onChange={({ currentTarget }) => (setting.value = currentTarget.checked)}
      />
    </label>
  );
}
