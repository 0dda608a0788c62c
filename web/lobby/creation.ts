import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { ContinuationRequest, CreateBody } from "#core/match/requests";
import { jsonSlot } from "../browser/storage";
import { language } from "../locales";
import { matchPath, needsPageLoad, newRef, postAsPlayer } from "../session/api";
import type { ErrorCode } from "../ui/error-message";
import { roomPath } from "../ui/paths";

interface Attempt {
  readonly request: string;
  readonly ref: string;
}

const unanswered = jsonSlot<Attempt>("sessionStorage", "creating");
let latest = unanswered.read();

/** The same until the request is answered, even over a reload, so that a retry makes no second match. */
function refFor(request: string): string {
  if (latest?.request !== request) latest = { request, ref: newRef() };
  unanswered.write(latest);
  return latest.ref;
}

/** Makes a new online match or a room, and goes to its page. */
export function useCreation(onCreated?: (id: string) => void) {
  const { route } = useLocation();
  const [isCreating, setIsCreating] = useState(false);
  const [error, setError] = useState<ErrorCode | null>(null);

  async function post(
    path: string,
    body: object,
    pageOf = (id: string) => `/m/${id}`,
  ): Promise<void> {
    setIsCreating(true);
    const ref = refFor(JSON.stringify([path, body]));
    const answer = await postAsPlayer<{ id: string }>(path, {
      ...body,
      ref,
      language: language.peek(),
    });
    setIsCreating(false);
    if (!answer.ok) return setError(answer.error);
    unanswered.write(null);
    latest = null;
    const { id } = answer.value;
    onCreated?.(id);
    if (needsPageLoad()) location.assign(pageOf(id));
    else route(pageOf(id));
  }

  return {
    create: (request: CreateBody) => post("/api/matches", request),
    continueMatch: (id: string, request: ContinuationRequest) =>
      post(`${matchPath(id)}/continuation`, request),
    createRoom: (title: string, name: string) => post("/api/rooms", { title, name }, roomPath),
    isCreating,
    error,
  };
}
