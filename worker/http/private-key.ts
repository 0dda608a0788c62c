// A private link's key is the player's id, then their secret under a one-time pad. The server
// keeps only the pad, so neither it nor a replaced key gives the secret away.

import { SECRET_LENGTH } from "./identity";
import { hashToken, isToken, randomToken, xorTokens } from "./tokens";

const ID_LENGTH = 32;

export const newPad = (): string => randomToken(SECRET_LENGTH);

export const makeKey = (id: string, secret: string, pad: string): string =>
  id + xorTokens(secret, pad);

/** The secret in a key, or null if it is not one or has been replaced. */
export async function openKey(
  key: string,
  padOf: (id: string) => Promise<string | null>,
): Promise<string | null> {
  if (!isToken(key, ID_LENGTH + SECRET_LENGTH)) return null;
  const id = key.slice(0, ID_LENGTH);
  const pad = await padOf(id);
  const secret = pad && xorTokens(key.slice(ID_LENGTH), pad);
  return secret && (await hashToken(secret)) === id ? secret : null;
}
