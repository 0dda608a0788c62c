// What a browser forgets when its player signs out or is erased.
//
// Everything that is stored counts as the player's, unless this file says otherwise. So a key that is
// added later is cleared with no more thought, and only a new setting needs a line here.

import { keysStartingWith, removeStored } from "./storage";

/** The key in a private link, which lets its holder act as the player. */
export const PRIVATE_KEY = /[a-z2-9]{64}/;

/** Each stands for that key, and for any that goes on from it with a dot. */
const SETTINGS = [
  "choice",
  "confirm",
  "goesToNext",
  "language",
  "level",
  "numbers",
  "premoves",
  "room.game",
  "sounds",
];

/** A match on this device is stored under this and its id, and what belongs to it ends in that id. */
const DEVICE_MATCH = "device.";

const isSetting = (key: string): boolean =>
  SETTINGS.some((setting) => `${key}.`.startsWith(`${setting}.`));

/** Leaves only the settings, and the matches on this device. */
export function clearPersonalData(): void {
  const deviceIds = keysStartingWith(DEVICE_MATCH).map((key) => key.slice(DEVICE_MATCH.length));
  const isOfDeviceMatch = (key: string) => deviceIds.some((id) => key.endsWith(`.${id}`));
  removeStored("localStorage", (key) => !isSetting(key) && !isOfDeviceMatch(key));
  clearTabData();
}

/** Each tab has storage of its own, which no other can clear. */
export const clearTabData = (): void => removeStored("sessionStorage", () => true);
