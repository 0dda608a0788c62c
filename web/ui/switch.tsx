import "./switch.css";

export function Switch({ label, setting }: { label: string; setting: { value: boolean } }) {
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
