// Conveniences only: a browser may erase this storage, or throw at the mere mention of it.

export interface Slot {
  read(): string | null;
  write(text: string | null): void;
}

export function slot(area: "localStorage" | "sessionStorage", key: string): Slot {
  return {
    read() {
      try {
        return window[area].getItem(key);
      } catch {
        return null;
      }
    },
    write(text) {
      try {
        if (text === null) window[area].removeItem(key);
        else window[area].setItem(key, text);
      } catch {
        // The page works without it.
      }
    },
  };
}
