// What every object does alike with its storage: tables, formats and the alarm.
import { parseJson } from "#core/schema";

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

/** The platform may ring a minute late. After that it may have given up, as it does without quota. */
const OVERDUE_AFTER_MS = 2 * 60_000;

/** An object's one alarm. */
export class Alarm {
  /** Undefined until read; Infinity if it is not set. */
  private setFor: number | undefined;

  constructor(private readonly storage: DurableObjectStorage) {}

  /**
   * Makes sure that it rings by the earliest of these times. One already set for sooner is left
   * to ring early and be set again, because each setting is a row written.
   */
  async ringBy(times: readonly (number | null)[]): Promise<void> {
    if (this.setFor === undefined) {
      const stored = await this.storage.getAlarm();
      this.setFor ??= stored ?? Infinity;
    }
    if (this.ringsBy(times)) return;
    const earliest = Math.min(...times.map((time) => time ?? Infinity));
    // One that is overdue has work waiting, so it rings at once.
    this.setFor = Math.max(Math.min(earliest, this.setFor), Date.now());
    await this.storage.setAlarm(this.setFor);
  }

  /** Puts it off, or takes it away, which costs a row but saves its ringing for nothing. */
  async moveTo(times: readonly (number | null)[]): Promise<void> {
    const earliest = Math.max(Math.min(...times.map((time) => time ?? Infinity)), Date.now());
    if (earliest === this.setFor) return;
    this.setFor = earliest;
    await (earliest === Infinity ? this.storage.deleteAlarm() : this.storage.setAlarm(earliest));
  }

  /** Whether it is known to be set soon enough, which spares most moves a promise. */
  ringsBy(times: readonly (number | null)[]): boolean {
    const { setFor } = this;
    if (setFor === undefined) return false;
    const isDropped = setFor < Date.now() - OVERDUE_AFTER_MS;
    return times.every((time) => time === null || (time >= setFor && !isDropped));
  }

  noteRinging(): void {
    this.setFor = Infinity;
  }
}
