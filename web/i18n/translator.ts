import { type Catalogue, catalogueOf, type Message } from "./language";

type ValuesOf<Entry> = Entry extends (...values: infer Values) => string ? Values : [];

/** Makes a `t` that takes only this catalogue's keys, each with its own values. */
export function translator<English extends Catalogue>(folder: string, en: English) {
  return <Key extends keyof English & string>(key: Key, ...values: ValuesOf<English[Key]>) => {
    const message = (catalogueOf(folder) ?? en)[key] as Message;
    return typeof message === "string" ? message : message(...(values as never[]));
  };
}
