import { onWake } from "../browser/wake";
import { socketUrlOf } from "../session/api";
import { ReconnectingSocket } from "../session/socket";

export const roomRoute = (id: string) => `/api/rooms/${encodeURIComponent(id)}`;

/** After this many in a row, the room has gone or the network refuses sockets. Waking tries again. */
const MOST_FAILURES = 3;

/** Keeps a member "here" in their room while they are at one of its matches. Returns how to stop. */
export function attend(roomId: string, matchId: string): () => void {
  const lifetime = new AbortController();
  let failures = 0;
  const socket = new ReconnectingSocket(
    () => socketUrlOf(roomRoute(roomId), `heartbeat&at=${matchId}`),
    {
      onMessage: () => (failures = 0),
      onLoss: () => ++failures >= MOST_FAILURES && socket.close(),
    },
  );
  socket.connect();
  onWake(() => socket.connect(), lifetime.signal);
  return () => {
    lifetime.abort();
    socket.close();
  };
}
