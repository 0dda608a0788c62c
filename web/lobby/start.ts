import { useState } from "preact/hooks";
import type { ContinuationRequest, CreateBody, View } from "#core/protocol";
import { language } from "../locales";
import { type ErrorCode, matchPath, postAsPlayer } from "../session/api";
import { goTo } from "../ui/navigation";

/** Makes a new online match, and goes to its page. */
export function useCreation() {
  const [isCreating, setIsCreating] = useState(false);
  const [error, setError] = useState<ErrorCode | null>(null);

  async function post(path: string, body: object): Promise<void> {
    setIsCreating(true);
    const answer = await postAsPlayer<View>(path, { ...body, language: language.peek() });
    setIsCreating(false);
    if (answer.ok) goTo(`/m/${answer.value.id}`);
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
