import type { Context } from "hono";
import { parseAccept } from "hono/utils/accept";
import { type Language, languageAmong } from "#core/language";

/** The one that a request's Accept-Language prefers. */
export function languageOf(c: Context): Language {
  const accepted = parseAccept(c.req.header("Accept-Language") ?? "").filter(({ q }) => q > 0);
  return languageAmong(accepted.map(({ type }) => type));
}
