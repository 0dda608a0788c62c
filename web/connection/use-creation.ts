import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { CreateBody } from "../../worker/core/protocol";
import { createMatch, type Trouble } from "./api";

/** Creates an online match, and goes to its page. */
export function useCreation() {
  const { route } = useLocation();
  const [isCreating, setIsCreating] = useState(false);
  const [trouble, setTrouble] = useState<Trouble | null>(null);

  async function create(request: CreateBody): Promise<void> {
    setIsCreating(true);
    const answer = await createMatch(request);
    setIsCreating(false);
    if (answer.ok) route(`/m/${answer.value.id}`);
    else setTrouble(answer.trouble);
  }

  return { create, isCreating, trouble };
}
