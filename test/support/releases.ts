// Fixtures that hold all that a release stored, as the SQL that makes each object again.

export async function restoreRelease(runtime, stored) {
  await runtime.setClock(stored.storedAt);
  for (const binding of ["MATCHES", "PLAYERS", "ROOMS"]) {
    for (const [id, statements] of Object.entries(stored[binding] ?? {}))
      await runtime.query(binding, id, statements.join("; "));
  }
}

/** Less the times left, which have run on since. */
export const timeless = (answer) =>
  JSON.parse(JSON.stringify(answer, (key, value) => (key === "remainingMs" ? undefined : value)));
