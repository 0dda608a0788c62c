import type { Match, Players } from "#core/match/match";
import type { Admission } from "#core/match/seats";
import { roomMatchOf } from "#core/match/venue";
import type { Env } from "../bindings";
import type { MatchStore } from "./store";

/** What a match says to its room, and asks of it. */
export class RoomSync {
  constructor(
    private readonly env: Env,
    private readonly store: MatchStore,
  ) {}

  /** Does nothing for a match that is in no room. */
  async report(isGone = false): Promise<void> {
    const stored = this.store.load();
    const room = stored?.match.room;
    if (!room) return;
    const { match, sync } = stored;
    const first = match.round.number === 1 ? match.round : this.store.finishedRound(1);
    await this.env.ROOMS.getByName(room.id).hear({
      revision: sync.revision,
      match: roomMatchOf(match, room),
      isLive: sync.isLive,
      isGone,
      firstOutcome: first?.outcome ?? null,
    });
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
