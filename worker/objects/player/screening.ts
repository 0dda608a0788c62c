import { LIMITS } from "#core/limits";
import { isInvitation, type Report } from "#core/match/listing";
import type { Notice } from "#core/match/notices";
import { following, isBlocked, withBlocks, withoutBlock } from "#core/player/blocks";
import type { Entry, PlayerStore } from "./store";

const WITHDRAWAL_COUNTS_FOR_MS = 60 * 60_000;

type Facing = Pick<Entry, "opponent">;

/** What one player is spared: anything from those they have blocked, and floods of invitations. */
export class Screening {
  constructor(private readonly store: PlayerStore) {}

  setBlocked(player: string, blocked: boolean): void {
    const { blocks } = this.store.player();
    this.store.updatePlayer({
      blocks: blocked ? withBlocks(blocks, [{ player }]) : withoutBlock(blocks, player),
    });
  }

  /** Reads the blocks once, for a whole list. */
  blockedTest(): (entry: Facing) => boolean {
    const { blocks } = this.store.player();
    return ({ opponent }) => isBlocked(blocks, opponent?.player);
  }

  /** Keeps a block on an opponent whose seat has passed to a new id. */
  follow(before: Facing | null, { opponent }: Facing): void {
    if (!before?.opponent || !opponent || before.opponent.player === opponent.player) return;
    const blocks = following(this.store.player().blocks, before.opponent, opponent);
    this.store.updatePlayer({ blocks });
  }

  /** It is decided once, so that declining one invitation does not bring up the next of a flood. */
  shutsOut(known: Entry | null, report: Report): boolean | undefined {
    if (!isInvitation(report.listing)) return undefined;
    if (known?.opponent) return known.isShutOut;
    return this.blockedTest()(report) || this.standingFrom(report) >= LIMITS.invitationsFromFriend;
  }

  /** Merging two players, on either side, can bring more than the limit together. */
  shownOf(entries: readonly Entry[]): Entry[] {
    const isFromBlocked = this.blockedTest();
    const standing = entries.filter((entry) => isStanding(entry) && !isFromBlocked(entry));
    const bySender = Map.groupBy(standing, ({ opponent }) => opponent?.player);
    return [
      ...entries.filter(({ listing }) => !isInvitation(listing)),
      ...[...bySender.values()].flatMap((sent) => sent.slice(0, LIMITS.invitationsFromFriend)),
    ];
  }

  noteWithdrawal(entry: Entry): void {
    if (!isStanding(entry) || !entry.opponent) return;
    const latest = { by: entry.opponent.player, at: Date.now() };
    const withdrawals = [...this.withdrawals(), latest].slice(-LIMITS.withdrawals);
    this.store.updatePlayer({ withdrawals });
  }

  mayPush(entry: Entry, { kind }: Notice): boolean {
    if (kind !== "invited" && kind !== "offer") return true;
    if (entry.isShutOut || this.blockedTest()(entry)) return false;
    if (kind === "offer") return true;
    const withdrawn = this.withdrawals().filter(({ by }) => by === entry.opponent?.player);
    return this.standingFrom(entry) + withdrawn.length <= LIMITS.invitationsFromFriend;
  }

  private standingFrom({ opponent }: Facing): number {
    return [...this.store.atHand().values()].filter(
      (entry) => entry && isStanding(entry) && entry.opponent?.player === opponent?.player,
    ).length;
  }

  private withdrawals() {
    const oldest = Date.now() - WITHDRAWAL_COUNTS_FOR_MS;
    return this.store.player().withdrawals.filter(({ at }) => at > oldest);
  }
}

export const isStanding = ({ listing, isShutOut }: Entry): boolean =>
  isInvitation(listing) && !isShutOut;
