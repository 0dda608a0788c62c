import type { Catalogue } from "./language";

export const all = import.meta.glob<Catalogue>("../**/words/uk.ts", { eager: true, import: "uk" });
