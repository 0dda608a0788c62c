import { useEffect, useState } from "preact/hooks";
import type { MatchModel } from "./model";

/** Most actions are answered sooner than this, and are never called unsent. */
const PATIENCE_MS = 500;

/** What kind of action has been waiting to be sent for long enough to say so. Chat says it itself. */
export function useOverdue({ session, hasUnsentMove }: MatchModel): "move" | "other" | null {
  const isConnected = ["live", "polling"].includes(session.connection.value);
  const isWaiting = session.unsent.value.some(
    ({ type }) => type === "move" || type === "plan" || (type !== "chat" && !isConnected),
  );
  const [isOverdue, setIsOverdue] = useState(false);
  useEffect(() => {
    if (!isWaiting) return setIsOverdue(false);
    const timer = setTimeout(() => setIsOverdue(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [isWaiting]);
  if (!isWaiting || !isOverdue) return null;
  return hasUnsentMove ? "move" : "other";
}
