import { useEffect, useMemo, useState } from "preact/hooks";
import { OnlineMatch, type Snapshot } from "../connection/online-match";
import { FACES } from "../games/registry";
import { Table } from "../table/table";
import { useLoaded } from "../ui/use-loaded";
import { LoadingPage, MissingMatchPage, UnreachablePage } from "./message";

export function MatchPage({ id }: { id: string }) {
  const session = useMemo(() => new OnlineMatch(id), [id]);
  useEffect(() => {
    session.open();
    return () => session.close();
  }, [session]);

  const match = session.snapshot.value;
  const link = session.link.value;
  if (link === "missing") return <MissingMatchPage />;
  if (!match) return link === "offline" ? <UnreachablePage /> : <LoadingPage />;
  return <LoadedGame key={id} match={match} session={session} />;
}

function LoadedGame({ match, session }: { match: Snapshot; session: OnlineMatch }) {
  const face = useLoaded(FACES[match.game])?.face;
  // Options never change, but every view brings a new copy of them.
  const [options] = useState(match.options);
  const game = useMemo(() => face?.present(options), [face, options]);
  return game ? <Table game={game} match={match} session={session} /> : <LoadingPage />;
}
