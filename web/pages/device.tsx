import { useMemo } from "preact/hooks";
import { ComputerSession } from "../session/computer";
import { DeviceSession } from "../session/device";
import { loadFromDevice } from "../session/device-store";
import { SessionPage } from "./match";

export default function DevicePage({ id }: { id: string }) {
  const session = useMemo(() => {
    const level = loadFromDevice(id)?.level;
    return level ? new ComputerSession(id, level) : new DeviceSession(id);
  }, [id]);
  return <SessionPage key={id} session={session} />;
}
