import type { Catalogue } from "./language";

export const all = import.meta.glob<Catalogue>("../**/words/ru.ts", { eager: true, import: "ru" });
