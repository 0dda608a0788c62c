// A reaction is sent as plain English, which any client can show. This page translates it for its reader.

import { t } from "../locales";

export const REACTIONS = {
  hello: "👋 Hello!",
  praise: "👏 Good move!",
  oops: "🤦 Oops!",
  thanks: "🙏 Thanks!",
  game: "🤝 Good game!",
} as const;

export const REACTION_NAMES = Object.keys(REACTIONS) as (keyof typeof REACTIONS)[];

export const emojiOf = (name: keyof typeof REACTIONS): string => [...REACTIONS[name]][0] ?? "";

export function textOf({ text }: { readonly text: string }): string {
  const name = REACTION_NAMES.find((each) => REACTIONS[each] === text);
  return name ? `${emojiOf(name)} ${t(`reaction.${name}`)}` : text;
}
