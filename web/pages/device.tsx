import { useMemo } from "preact/hooks";
import { ComputerMatch } from "../computer/computer-match";
import { DeviceMatch } from "../connection/device-match";
import { type DeviceRecord, loadFromDevice } from "../connection/device-store";
import { FACES } from "../games/registry";
import { useLoaded } from "../ui/use-loaded";
import { SessionPage } from "./match";
import { LoadingPage, MissingMatchPage } from "./message";

export function Page({ id }: { id: string }) {
  const record = useMemo(() => loadFromDevice(id), [id]);
  return record ? <StoredMatch {...record} /> : <MissingMatchPage isOnDevice />;
}

function StoredMatch({ match, level }: DeviceRecord) {
  const face = useLoaded(FACES[match.game])?.face;
  const session = useMemo(() => {
    if (!face) return null;
    const { rules } = face.present(match.options);
    return level ? new ComputerMatch(match.id, rules, level) : new DeviceMatch(match.id, rules);
  }, [face, match]);
  return session ? <SessionPage session={session} /> : <LoadingPage />;
}
