// A browser may erase this storage, or throw at the mere mention of it.
import { type Signal, signal } from "@preact/signals";

type Area = "localStorage" | "sessionStorage";

export interface Slot<Value> {
  read(): Value | null;
  /** Null empties it. Says whether the browser took it. */
  write(value: Value | null): boolean;
}

function attempt<Value>(task: () => Value, otherwise: Value): Value {
  try {
    return task();
  } catch {
    return otherwise;
  }
}

let isStoring = true;

/** A page that is about to go still has its player in memory, and must not store any of that again. */
export function stopStoring(): void {
  isStoring = false;
}

export function slot(area: Area, key: string): Slot<string> {
  return {
    read: () => attempt(() => window[area].getItem(key), null),
    write: (text) =>
      attempt(() => {
        if (!isStoring) return false;
        if (text === null) window[area].removeItem(key);
        else window[area].setItem(key, text);
        return true;
      }, false),
  };
}

export function jsonSlot<Value>(area: Area, key: string): Slot<Value> {
  const text = slot(area, key);
  return {
    read: () => attempt(() => JSON.parse(text.read() ?? "null"), null),
    write: (value) => text.write(value === null ? null : JSON.stringify(value)),
  };
}

export const keysStartingWith = (prefix: string): string[] =>
  attempt(() => Object.keys(localStorage), []).filter((key) => key.startsWith(prefix));

const changes = new EventTarget();
globalThis.addEventListener?.("storage", ({ key }) => key && changes.dispatchEvent(new Event(key)));

/** The listener is called when another tab has changed the key, or `removeStored` has removed it. */
export const onStorageChange = (key: string, listener: () => void): void =>
  changes.addEventListener(key, listener);

export function removeStored(area: Area, isUnwanted: (key: string) => boolean): void {
  const keys = attempt(() => Object.keys(window[area]), []).filter(isUnwanted);
  for (const key of keys) slot(area, key).write(null);
  for (const key of keys) changes.dispatchEvent(new Event(key));
}

/** There is no way to ask over plain http. */
export const askToPersist = async (): Promise<boolean> =>
  (await navigator.storage?.persist?.().catch(() => false)) ?? false;

const signals = new Map<string, Signal>();

/** A signal that this browser remembers once it has been changed, and shares among its tabs. */
export function remembered<Value extends boolean | number>(key: string, initial: Value) {
  const known = signals.get(key);
  if (known) return known as Signal<Value>;

  const stored = jsonSlot<Value>("localStorage", key);
  const read = () => {
    const found = stored.read();
    return found !== null && typeof found === typeof initial ? found : initial;
  };
  const value = signal(read());
  value.subscribe((changed) => changed !== read() && stored.write(changed));
  onStorageChange(key, () => (value.value = read()));
  signals.set(key, value);
  return value;
}
