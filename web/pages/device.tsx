import { useMemo } from "preact/hooks";
import type { Match } from "../../worker/core/match/match";
import { DeviceMatch } from "../connection/device-match";
import { loadFromDevice } from "../connection/device-store";
import { FACES } from "../games/registry";
import { useLoaded } from "../ui/use-loaded";
import { SessionPage } from "./match";
import { LoadingPage, MissingMatchPage } from "./message";

export function Page({ id }: { id: string }) {
  const match = useMemo(() => loadFromDevice(id)?.match, [id]);
  return match ? <StoredMatch match={match} /> : <MissingMatchPage isOnDevice />;
}

function StoredMatch({ match }: { match: Match }) {
  const face = useLoaded(FACES[match.game])?.face;
  const session = useMemo(
    () => face && new DeviceMatch(match.id, face.present(match.options).rules),
    [face, match],
  );
  return session ? <SessionPage session={session} /> : <LoadingPage />;
}
