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
    const earliest = Math.min(...times.map((time) => time ?? Infinity));
    if (this.setFor === undefined) {
      const stored = await this.storage.getAlarm();
      this.setFor ??= stored ?? Infinity;
    }
    if (earliest >= this.setFor) return;
    this.setFor = earliest;
    await this.storage.setAlarm(earliest);
  }

  noteRinging(): void {
    this.setFor = Infinity;
  }
}
