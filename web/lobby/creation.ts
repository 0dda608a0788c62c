import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { ContinuationRequest, CreateBody } from "#core/match/requests";
import type { View } from "#core/match/view";
import { language } from "../locales";
import { matchPath, postAsPlayer } from "../session/api";
import type { ErrorCode } from "../ui/error-message";

/** Makes a new online match, and goes to its page. */
export function useCreation() {
  const { route } = useLocation();
  const [isCreating, setIsCreating] = useState(false);
  const [error, setError] = useState<ErrorCode | null>(null);

  async function post(path: string, body: object): Promise<void> {
    setIsCreating(true);
    const answer = await postAsPlayer<View>(path, { ...body, language: language.peek() });
    setIsCreating(false);
    if (answer.ok) route(`/m/${answer.value.id}`);
    else setError(answer.error);
  }

  return {
    create: (request: CreateBody) => post("/api/matches", request),
    continueMatch: (id: string, request: ContinuationRequest) =>
      post(`${matchPath(id)}/continuation`, request),
    isCreating,
    error,
  };
}
