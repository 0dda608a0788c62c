import { useLayoutEffect, useMemo } from "preact/hooks";
import { useLocation } from "preact-iso";
import { ComputerSession } from "../session/computer";
import { DeviceSession } from "../session/device";
import { loadFromDevice, successorOf } from "../session/device-store";
import { SessionPage } from "./match";

export default function DevicePage({ id }: { id: string }) {
  const { route } = useLocation();
  const record = useMemo(() => loadFromDevice(id), [id]);
  const successor = record && successorOf(record);
  useLayoutEffect(() => void (successor && route(`/m/${successor}`, true)), [successor]);
  const session = useMemo(
    () => (record?.level ? new ComputerSession(id, record.level) : new DeviceSession(id)),
    [id],
  );
  return <SessionPage key={id} session={session} />;
}
