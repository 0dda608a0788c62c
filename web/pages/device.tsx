import { useMemo } from "preact/hooks";
import { GAME_VIEWS } from "../games/registry";
import { ComputerSession } from "../session/computer";
import { DeviceSession } from "../session/device";
import { type DeviceRecord, loadFromDevice } from "../session/device-store";
import { useLoaded } from "../ui/hooks";
import { SessionPage } from "./match";
import { LoadingPage, MissingMatchPage } from "./message";

export function Page({ id }: { id: string }) {
  const record = useMemo(() => loadFromDevice(id), [id]);
  return record ? <StoredMatch {...record} /> : <MissingMatchPage isOnDevice />;
}

function StoredMatch({ match, level }: DeviceRecord) {
  const gameView = useLoaded(GAME_VIEWS[match.game])?.gameView;
  const session = useMemo(() => {
    if (!gameView) return null;
    const { rules } = gameView.present(match.options);
    return level ? new ComputerSession(match.id, rules, level) : new DeviceSession(match.id, rules);
  }, [gameView, match]);
  return session ? <SessionPage session={session} /> : <LoadingPage />;
}
