import { batch, signal } from "@preact/signals";
import type { Rules } from "#core/games/rules";
import { nextMessage, withMessage } from "#core/match/chat";
import { deadlineOf } from "#core/match/clock";
import { createMatch, type NewMatch } from "#core/match/create";
import type { Match } from "#core/match/match";
import { act } from "#core/match/step";
import { passTime } from "#core/match/time";
import { roundViewOf, viewOf } from "#core/match/view";
import type { Action, MatchAction, RoundView, View } from "#core/protocol";
import type { Result } from "#core/refusal";
import { type BySeat, other, type Seat } from "#core/sides";
import { onWake } from "../browser/wake";
import type { Level } from "../engine/levels";
import { type Answer, type ErrorCode, errorCodeOf } from "./api";
import { type DeviceRecord, isUnsaved, loadFromDevice, saveToDevice } from "./device-store";
import { type Connection, type Session, type Snapshot, snapshotOf } from "./session";

const PLAYERS = ["host", "guest"] as const;
const BOTH_HERE = { online: [true, true], watching: 0 } as const;

export type DevicePlan = Pick<NewMatch, "game" | "options" | "firstSeat" | "clock"> &
  Partial<Pick<NewMatch, "firstMark" | "start" | "moves">>;

/** Stores a new match with both seats filled, and returns its id. */
export function createOnDevice(
  rules: Rules,
  plan: DevicePlan,
  names: BySeat<string>,
  level: Level | null = null,
): string {
  const now = Date.now();
  const id = now.toString(36);
  const host = { player: PLAYERS[0], name: names[0] };
  const opening = { firstMark: 0, start: null, moves: [] } as const;
  const created = createMatch(rules, { ...opening, ...plan, id, host }, now);
  const joined = created.ok
    ? act(rules, created.value, PLAYERS[1], { type: "join", name: names[1] }, now)
    : created;
  if (!joined.ok) throw new Error(joined.error.message);
  saveToDevice({ match: joined.value, rounds: [], chat: [], level });
  return id;
}

/** A match at this device: the server's own logic, with no server. */
export class DeviceSession implements Session {
  readonly kind: Session["kind"] = "shared";
  readonly snapshot = signal<Snapshot | null>(null);
  readonly connection = signal<Connection>("live");
  readonly error = signal<ErrorCode | null>(null);
  readonly unsent = signal([]);

  private readonly lifetime = new AbortController();
  private deadlineTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly id: string,
    private readonly rules: Rules,
  ) {
    const { signal } = this.lifetime;
    onWake(() => this.open(), signal);
    // Another tab may be at the same match.
    addEventListener("storage", () => this.open(), { signal });
  }

  open(): void {
    const record = this.load();
    if (record) this.show(record);
  }

  close(): void {
    this.lifetime.abort();
    clearTimeout(this.deadlineTimer);
  }

  async act(seat: Seat, action: Action): Promise<boolean> {
    const record = this.load();
    if (!record) return false;
    const { match, rounds, chat } = record;

    if (action.type === "chat") {
      const line = nextMessage(chat, match, seat, action, Date.now());
      if (line) saveToDevice({ ...record, chat: withMessage(chat, line) });
      this.open();
      return true;
    }
    const result = this.apply(match, seat, action);
    if (result.ok) {
      const isNewRound = result.value.round.number > match.round.number;
      const finished = isNewRound ? [...rounds, roundViewOf(match.round)] : rounds;
      saveToDevice({ ...record, match: result.value, rounds: finished });
    }
    batch(() => {
      this.open();
      if (!result.ok) this.error.value = errorCodeOf(result.error);
    });
    return result.ok;
  }

  async round(number: number): Promise<Answer<RoundView>> {
    const value = this.load()?.rounds[number - 1];
    return value ? { ok: true, value } : { ok: false, error: "not-found" };
  }

  /** An offer is accepted as soon as it is made. */
  private apply(match: Match, seat: Seat, action: MatchAction): Result<Match> {
    const now = Date.now();
    const result = act(this.rules, match, PLAYERS[seat], action, now);
    if (!result.ok || action.type !== "offer") return result;
    return act(this.rules, result.value, PLAYERS[other(seat)], action, now);
  }

  /** As stored, once time has passed over it. If the storage was erased, the match is missing. */
  protected load(): DeviceRecord | null {
    const record = loadFromDevice(this.id);
    if (!record) {
      this.connection.value = "missing";
      return null;
    }
    const match = passTime(this.rules, record.match, Date.now(), () => true);
    if (match !== record.match) saveToDevice({ ...record, match });
    return { ...record, match };
  }

  /** What this screen is shown of the match. */
  protected present(view: View): View {
    return view;
  }

  protected show({ match, chat }: DeviceRecord): void {
    const now = Date.now();
    this.snapshot.value = snapshotOf(
      this.present(viewOf(match, { you: null, chat }, BOTH_HERE, now)),
    );
    this.error.value = isUnsaved(this.id) ? "unsaved" : null;
    clearTimeout(this.deadlineTimer);
    const deadline = deadlineOf(match);
    if (deadline !== null) this.deadlineTimer = setTimeout(() => this.open(), deadline - now);
  }
}
