import type { Match, Players } from "#core/match/match";
import type { Admission } from "#core/match/seats";
import { type RoomReport, roomMatchOf } from "#core/match/venue";
import { logFailure } from "../../log";
import type { Env } from "../bindings";
import type { MatchStore } from "./store";

/** What a match says to its room, and asks of it. */
export class RoomSync {
  constructor(
    private readonly env: Env,
    private readonly store: MatchStore,
  ) {}

  /** Null for a match that is in no room. */
  reportOf(isGone = false): RoomReport | null {
    const stored = this.store.load();
    const room = stored?.match.room;
    if (!room) return null;
    const { match, sync } = stored;
    const first = match.round.number === 1 ? match.round : this.store.finishedRound(1);
    return {
      revision: sync.revision,
      match: roomMatchOf(match, room),
      isLive: sync.isLive,
      isGone,
      firstOutcome: first?.outcome ?? null,
    };
  }

  async report(isGone = false): Promise<void> {
    const [room, report] = [this.store.load()?.match.room, this.reportOf(isGone)];
    if (room && report) await this.env.ROOMS.getByName(room.id).hear(report);
  }

  /** Whether one of these players belongs to the match's room. If the room cannot say, none does. */
  async hasMember(players: readonly string[]): Promise<boolean> {
    const room = this.store.load()?.match.room;
    if (!room || players.length === 0) return false;
    try {
      return (await this.env.ROOMS.getByName(room.id).admit(players, room.members[0])) !== null;
    } catch (error) {
      logFailure("admission-failed", error);
      return false;
    }
  }

  /** The one of these players who is a member, if any is. */
  async admit(
    { room, seats: [host] }: Match,
    players: Players,
  ): Promise<(Admission & { player: string }) | null> {
    if (!room) return null;
    const [admitted, blocked] = await Promise.all([
      this.env.ROOMS.getByName(room.id).admit(players, room.members[0]),
      // A host who has named their opponent wants them, whatever else they have said.
      room.opponent ? [] : this.env.PLAYERS.getByName(host.player).blockedAmong(players),
    ]);
    return admitted && { ...admitted, isUnwanted: admitted.isUnwanted || blocked.length > 0 };
  }
}
