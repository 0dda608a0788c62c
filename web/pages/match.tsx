import { useEffect, useMemo } from "preact/hooks";
import { OnlineMatch } from "../connection/online-match";
import type { Session, Snapshot } from "../connection/session";
import { FACES } from "../games/registry";
import { Table } from "../table/table";
import { useLoaded } from "../ui/use-loaded";
import { LoadingPage, MissingMatchPage, RefusedPage, UnreachablePage } from "./message";

export function MatchPage({ id }: { id: string }) {
  const session = useMemo(() => new OnlineMatch(id), [id]);
  return <SessionPage session={session} />;
}

/** A match, wherever it lives. */
export function SessionPage({ session }: { session: Session }) {
  useEffect(() => {
    session.open();
    return () => session.close();
  }, [session]);

  const match = session.snapshot.value;
  const link = session.link.value;
  if (link === "missing") return <MissingMatchPage isOnDevice={session.kind !== "online"} />;
  if (!match && link === "refused") return <RefusedPage onRetry={() => session.open()} />;
  if (!match) return link === "offline" ? <UnreachablePage /> : <LoadingPage />;
  return <LoadedGame match={match} session={session} />;
}

function LoadedGame({ match, session }: { match: Snapshot; session: Session }) {
  const face = useLoaded(FACES[match.game])?.face;
  return face ? <Table face={face} match={match} session={session} /> : <LoadingPage />;
}
