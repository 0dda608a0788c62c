/** Plain text, or a function of the values that it mentions, which can inflect as it needs. */
type Message = string | ((...values: never[]) => string);

type ValuesOf<Entry> = Entry extends (...values: infer Values) => string ? Values : [];

/** Makes a `t` that takes only this catalogue's keys, each with its own values. */
export function translator<Catalogue extends Record<string, Message>>(catalogue: Catalogue) {
  return <Key extends keyof Catalogue>(key: Key, ...values: ValuesOf<Catalogue[Key]>): string => {
    const message = catalogue[key] as Message;
    return typeof message === "string" ? message : message(...(values as never[]));
  };
}
