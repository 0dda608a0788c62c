import { batch, signal } from "@preact/signals";
import type { MemberId } from "#core/match/match";
import { applyMessage, type RoomMessage } from "#core/room/protocol";
import type { RoomAction } from "#core/room/requests";
import type { RoomView } from "#core/room/view";
import { onWake } from "../browser/wake";
import { type Answer, needsPageLoad, postAsPlayer, request, socketUrlOf } from "../session/api";
import { Poller } from "../session/poller";
import { type Connection, connectionAfter, lastRoom } from "../session/session";
import { type Loss, ReconnectingSocket } from "../session/socket";
import { roomRoute } from "./attendance";

/** A room as this tab knows it: by a socket, or while there is none by plain requests. */
export class RoomConnection {
  readonly view = signal<RoomView | null>(null);
  readonly state = signal<Connection>("connecting");
  /** The members whom the reader has blocked. Null until that is known. */
  readonly blocked = signal<readonly MemberId[] | null>(null);

  private readonly route: string;
  private readonly lifetime = new AbortController();
  private readonly socket = new ReconnectingSocket(() => socketUrlOf(this.route, "heartbeat"), {
    onMessage: (text) => batch(() => this.receive(JSON.parse(text))),
    onLoss: (loss) => this.lose(loss),
  });
  private readonly poller = new Poller<Answer<RoomView>>({
    ask: () => request("GET", this.route),
    take: (answer) => batch(() => this.takePoll(answer)),
  });

  constructor(id: string) {
    this.route = roomRoute(id);
    const { signal } = this.lifetime;
    onWake(() => this.open(), signal);
    addEventListener("offline", () => this.socket.drop(), { signal });
  }

  open(): void {
    if (this.lifetime.signal.aborted) return;
    this.socket.connect();
    if (this.poller.isOn) this.poller.start();
  }

  close(): void {
    this.lifetime.abort();
    this.socket.close();
    this.poller.stop();
  }

  async act(action: RoomAction): Promise<Answer<RoomView>> {
    const path = `${this.route}/actions`;
    const isJoining = action.type === "join";
    const answer = await (isJoining
      ? postAsPlayer<RoomView>(path, action)
      : request<RoomView>("POST", path, action));
    if (!answer.ok) return answer;
    // An open socket has brought this view already, and perhaps a later one.
    if (isJoining || !this.socket.isOpen) this.adopt({ type: "view", view: answer.value });
    // It may have opened before this browser had an identity.
    if (isJoining && needsPageLoad()) location.reload();
    else if (isJoining) this.open();
    return answer;
  }

  async readBlocked(): Promise<void> {
    const answer = await request<{ members: MemberId[] }>("GET", `${this.route}/blocked`);
    this.blocked.value = answer.ok ? answer.value.members : (this.blocked.value ?? []);
  }

  private receive(message: RoomMessage): void {
    this.poller.stop();
    this.state.value = "live";
    this.adopt(message);
  }

  private adopt(message: RoomMessage): void {
    this.view.value = applyMessage(this.view.value, message);
    const { id = "", matches = [] } = this.view.value ?? {};
    if (message.type !== "presence")
      lastRoom.write({ id, matches: matches.map((match) => match.id) });
    if (this.view.value?.owner !== null) return;
    this.state.value = "missing";
    this.close();
  }

  private lose(loss: Loss): void {
    if (loss === "replaced") this.state.value = "replaced";
    else if (this.state.value === "live") this.state.value = "offline";
    // A browser hides why a socket was refused. Plain requests find out, and may get through.
    if (loss === "unanswered" && !this.poller.isOn) this.poller.start();
  }

  private takePoll(answer: Answer<RoomView>) {
    const before = JSON.stringify(this.view.value);
    this.state.value = connectionAfter(answer);
    if (this.state.value === "missing") this.close();
    if (answer.ok) this.adopt({ type: "view", view: answer.value });
    return { hasChanged: JSON.stringify(this.view.value) !== before, isUrgent: false };
  }
}
