// A tab's open socket would go on playing as someone whom the browser has forgotten.

import { clearTabData } from "../browser/personal-data";
import { slot, stopStoring } from "../browser/storage";

const KEY = "signedOutAt";

/** The other tabs hear of the write, so the key need not stay. */
export function reloadOtherTabs(): void {
  const { write } = slot("localStorage", KEY);
  write(String(Date.now()));
  write(null);
}

export function reloadWhenSignedOut(): void {
  addEventListener("storage", ({ key, newValue }) => {
    if (key !== KEY || !newValue) return;
    clearTabData();
    stopStoring();
    location.reload();
  });
}
