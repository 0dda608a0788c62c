import { parseJson } from "#core/requests";

/**
 * Objects are constructed for any name that anyone asks for, so each creates its tables only
 * on its first write, and looks for them before it reads.
 */
export function hasTable(sql: SqlStorage, name: string): boolean {
  return sql.exec("SELECT 1 FROM sqlite_master WHERE name = ?", name).toArray().length > 0;
}

/** Data from another release is never guessed at, and so never overwritten. */
export function requireFormat(kind: string, stored: number, known: number): void {
  if (stored !== known) {
    throw new Error(`The stored ${kind} has format ${stored}; this release reads ${known}.`);
  }
}

/** The parser's own error would quote the text, and so put what players wrote into the logs. */
export function parseStored<Value>(data: string): Value {
  const value = parseJson(data);
  if (value === undefined) throw new Error("A stored row is not JSON.");
  return value as Value;
}
