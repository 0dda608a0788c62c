// A player is whoever holds a secret cookie. Everything else knows them by the secret's hash.
import type { Context } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { hashToken, isToken, randomToken } from "./tokens";

const COOKIE = "your_move";
const SECRET_LENGTH = 32;
const LONGEST_COOKIE_LIFE_SECONDS = 400 * 24 * 60 * 60;

/** The id of the player who sent the request, if it has their cookie. */
export async function playerOf(c: Context): Promise<string | null> {
  const secret = secretOf(c);
  return secret ? hashToken(secret) : null;
}

/** Sets the cookie, or extends its life, and returns the player's id. */
export function renewIdentity(c: Context): Promise<string> {
  const secret = secretOf(c) ?? randomToken(SECRET_LENGTH);
  setCookie(c, COOKIE, secret, {
    httpOnly: true,
    sameSite: "Lax",
    maxAge: LONGEST_COOKIE_LIFE_SECONDS,
    prefix: prefixOf(c),
  });
  return hashToken(secret);
}

function secretOf(c: Context): string | null {
  const secret = getCookie(c, COOKIE, prefixOf(c));
  return secret && isToken(secret, SECRET_LENGTH) ? secret : null;
}

/** `__Host-` makes the cookie Secure, and stops a sibling subdomain from planting its own. */
function prefixOf(c: Context): "host" | undefined {
  return c.req.url.startsWith("https:") ? "host" : undefined;
}
