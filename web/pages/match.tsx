import { useEffect, useMemo } from "preact/hooks";
import { GAME_VIEWS } from "../games/registry";
import { Table } from "../match/screen";
import { OnlineSession } from "../session/online";
import type { Session, Snapshot } from "../session/session";
import { useLoaded } from "../ui/hooks";
import { LoadingPage, MissingMatchPage, RefusedPage, UnreachablePage } from "./message";

export function MatchPage({ id }: { id: string }) {
  const session = useMemo(() => new OnlineSession(id), [id]);
  return <SessionPage session={session} />;
}

/** A match, wherever it lives. */
export function SessionPage({ session }: { session: Session }) {
  useEffect(() => {
    session.open();
    return () => session.close();
  }, [session]);

  const match = session.snapshot.value;
  const link = session.connection.value;
  if (link === "missing") return <MissingMatchPage isOnDevice={session.kind !== "online"} />;
  if (!match && link === "refused") return <RefusedPage onRetry={() => session.open()} />;
  if (!match) return link === "offline" ? <UnreachablePage /> : <LoadingPage />;
  return <LoadedGame match={match} session={session} />;
}

function LoadedGame({ match, session }: { match: Snapshot; session: Session }) {
  const gameView = useLoaded(GAME_VIEWS[match.game])?.gameView;
  return gameView ? <Table gameView={gameView} match={match} session={session} /> : <LoadingPage />;
}
