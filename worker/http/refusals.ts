import { REFUSAL_STATUS, type Refused } from "#core/refusal";

export function refusalResponse({ error }: Refused): Response {
  const headers = new Headers();
  if (error.retryAfter) headers.set("Retry-After", String(error.retryAfter));
  return Response.json({ error }, { status: REFUSAL_STATUS[error.code], headers });
}
