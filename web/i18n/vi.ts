import type { Catalogue } from "./language";

export const all = import.meta.glob<Catalogue>("../**/words/vi.ts", { eager: true, import: "vi" });
