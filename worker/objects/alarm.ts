/**
 * Makes sure that the object's one alarm rings by the earliest of these times. An alarm already
 * set for sooner is left to ring early and be set again, because each setting is a row written.
 */
export async function ringBy(
  storage: DurableObjectStorage,
  times: readonly (number | null)[],
): Promise<void> {
  const earliest = Math.min(...times.map((time) => time ?? Infinity));
  if (earliest === Infinity) return;
  if (earliest < ((await storage.getAlarm()) ?? Infinity)) await storage.setAlarm(earliest);
}
