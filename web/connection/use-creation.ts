import { useState } from "preact/hooks";
import type { ContinuationRequest, CreateBody, View } from "#core/protocol";
import { language } from "../locales";
import { goTo } from "../router";
import { matchPath, postAsPlayer, type Trouble } from "./api";

/** Makes a new online match, and goes to its page. */
export function useCreation() {
  const [isCreating, setIsCreating] = useState(false);
  const [trouble, setTrouble] = useState<Trouble | null>(null);

  async function post(path: string, body: object): Promise<void> {
    setIsCreating(true);
    const answer = await postAsPlayer<View>(path, { ...body, language: language.peek() });
    setIsCreating(false);
    if (answer.ok) goTo(`/m/${answer.value.id}`);
    else setTrouble(answer.trouble);
  }

  return {
    create: (request: CreateBody) => post("/api/matches", request),
    continueMatch: (id: string, request: ContinuationRequest) =>
      post(`${matchPath(id)}/continuation`, request),
    isCreating,
    trouble,
  };
}
