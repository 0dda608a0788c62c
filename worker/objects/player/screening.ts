// What one player is spared: anything from those whom they have blocked, and floods.
//
// Two kinds of match come unasked: an invitation, and a tournament's game in which the player has
// yet to move. Anyone can become many players, so a limit for each sender is not enough. There is
// also one for each source: a room is a source, and all friends together are another. A flood in
// one room so never keeps a friend's invitation out.

import { DAY_MS } from "#core/match/clock";
import { isInvitation, type Report } from "#core/match/listing";
import type { Notice } from "#core/match/notices";
import { following, isBlocked } from "#core/player/blocks";
import type { Entry, PlayerStore, UnaskedPush } from "./store";

const HOUR_MS = 60 * 60_000;

/** How many may stand in the list, unanswered. The last is two of the largest tournaments. */
const MOST_LISTED = { invitationsFromSender: 3, invitationsFromSource: 10, pairingsFromRoom: 22 };
const MOST_PUSHED = { fromSenderInHour: 3, fromSourceInDay: 10 };

type Facing = Pick<Entry, "opponent">;
type Arrival = Pick<Entry, "listing" | "opponent" | "pairedBy">;

const isUnasked = ({ listing, pairedBy }: Arrival): boolean =>
  isInvitation(listing) || pairedBy !== undefined;

/** It is listed, and counts against its source until the player answers it or it ends. */
export const isStanding = (entry: Entry): boolean =>
  isUnasked(entry) && !entry.isShutOut && (isInvitation(entry.listing) || !entry.listing.outcome);

export class Screening {
  constructor(private readonly store: PlayerStore) {}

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
    if (!isUnasked(report)) return undefined;
    if (known?.opponent) return known.isShutOut;
    const { listing, opponent, pairedBy } = report;
    if (isBlocked(this.store.player().blocks, pairedBy ?? opponent?.player)) return true;

    const alike = [...this.store.atHand().values()].flatMap((entry) =>
      entry && isStanding(entry) && isInvitation(entry.listing) === isInvitation(listing)
        ? entry
        : [],
    );
    const fromSource = alike.filter((entry) => entry.listing.room?.id === listing.room?.id).length;
    if (pairedBy) return fromSource >= MOST_LISTED.pairingsFromRoom;
    const fromSender = alike.filter((entry) => entry.opponent?.player === opponent?.player).length;
    return (
      fromSender >= MOST_LISTED.invitationsFromSender ||
      fromSource >= MOST_LISTED.invitationsFromSource
    );
  }

  /** Merging two players, on either side, can bring more than a sender's limit together. */
  shownOf(entries: readonly Entry[]): Entry[] {
    const isFromBlocked = this.blockedTest();
    const admitted = entries.filter(({ isShutOut }) => !isShutOut);
    const invitations = admitted.filter(
      (entry) => isInvitation(entry.listing) && !isFromBlocked(entry),
    );
    const bySender = Map.groupBy(invitations, ({ opponent }) => opponent?.player);
    return [
      ...admitted.filter(({ listing }) => !isInvitation(listing)),
      ...[...bySender.values()].flatMap((sent) => sent.slice(0, MOST_LISTED.invitationsFromSender)),
    ];
  }

  /** Whether the player wants to hear of this at all. */
  isWelcome(entry: Entry, { kind }: Notice): boolean {
    const isTheirWord = kind === "invited" || kind === "offer";
    return !entry.isShutOut && !(isTheirWord && this.blockedTest()(entry));
  }

  /** Says whether a new notice may be pushed, and if so counts it. A reminder is never held back. */
  admitPush(entry: Entry, notice: Notice): boolean {
    if (!this.isWelcome(entry, notice)) return false;
    if (!isUnasked(entry) || notice.kind === "reminder") return true;

    const { id: matchId, room } = entry.listing;
    const sender = entry.pairedBy ? undefined : entry.opponent?.player;
    const now = Date.now();
    const counted = this.store.player().unaskedPushes.filter((push) => this.stillCounts(push, now));
    const fromSource = counted.filter(({ roomId }) => roomId === room?.id);
    const fromSender = counted.filter(
      (push) => sender && push.sender === sender && push.at > now - HOUR_MS,
    );
    if (fromSource.length >= MOST_PUSHED.fromSourceInDay) return false;
    if (fromSender.length >= MOST_PUSHED.fromSenderInHour) return false;
    this.store.updatePlayer({
      unaskedPushes: [...counted, { matchId, roomId: room?.id, sender, at: now }],
    });
    return true;
  }

  /** A push about a match that the player has since taken up was no nuisance. */
  private stillCounts({ matchId, at }: UnaskedPush, now: number): boolean {
    if (at <= now - DAY_MS) return false;
    const entry = this.store.entry(matchId);
    return !entry || isUnasked(entry);
  }
}
