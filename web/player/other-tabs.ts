// A tab's open socket would go on playing as someone whom the browser has forgotten.

import { slot } from "../browser/storage";

const KEY = "signedOutAt";

export const reloadOtherTabs = (): boolean => slot("localStorage", KEY).write(String(Date.now()));

export function reloadWhenSignedOut(): void {
  addEventListener("storage", ({ key, newValue }) => key === KEY && newValue && location.reload());
}
