/** One structured line. Give it nothing that a player wrote, and no cookie. */
export function logFailure(event: string, error: unknown): void {
  const detail = error instanceof Error ? (error.stack ?? error.message) : String(error);
  console.error(JSON.stringify({ event, error: detail }));
}
