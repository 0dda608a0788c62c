// A player is whoever holds a secret in their cookie. Everything else knows them by its hash.
// A browser that has redeemed private links holds several, the newest first.
import type { Context } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { parseAccept } from "hono/utils/accept";
import { type Language, languageAmong } from "#core/language";
import { LIMITS } from "#core/limits";
import { hashToken, isToken, randomToken, xorTokens } from "./tokens";

const SECRET_LENGTH = 32;

const COOKIE = "your_move";
const SEPARATOR = ".";
const LONGEST_COOKIE_LIFE_SECONDS = 400 * 24 * 60 * 60;

export function secretsOf(c: Context): string[] {
  const listed = getCookie(c, COOKIE, prefixOf(c))?.split(SEPARATOR) ?? [];
  const sound = listed.filter((secret) => isToken(secret, SECRET_LENGTH));
  return [...new Set(sound)].slice(0, LIMITS.playersInBrowser);
}

/** The ids of the players who sent the request. */
export const playersOf = (c: Context): Promise<string[]> =>
  Promise.all(secretsOf(c).map(hashToken));

/** Sets the cookie with its full life, and returns the id of its newest player. */
export function keepSecrets(c: Context, secrets: readonly string[]): Promise<string> {
  const [newest = randomToken(SECRET_LENGTH), ...older] = secrets;
  setCookie(c, COOKIE, [newest, ...older].join(SEPARATOR), {
    httpOnly: true,
    sameSite: "Lax",
    maxAge: LONGEST_COOKIE_LIFE_SECONDS,
    prefix: prefixOf(c),
  });
  return hashToken(newest);
}

/** `__Host-` makes the cookie Secure, and stops a sibling subdomain from planting its own. */
function prefixOf(c: Context): "host" | undefined {
  return c.req.url.startsWith("https:") ? "host" : undefined;
}

// A private link's key is the player's id, then their secret under a one-time pad. The server
// keeps only the pad, so neither it nor a replaced key gives the secret away.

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

/** The one that the request's Accept-Language prefers, unless `chosen` is one. */
export function languageOf(c: Context, chosen = ""): Language {
  const accepted = parseAccept(c.req.header("Accept-Language") ?? "").filter(({ q }) => q > 0);
  return languageAmong([chosen, ...accepted.map(({ type }) => type)]);
}
