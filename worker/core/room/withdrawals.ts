// An entrant who goes with games left has withdrawn, and cannot win. As in FIDE's rules, what becomes
// of their games depends on how far they had come. If they had finished fewer than half, none counts,
// so that the luck of having met them early decides nothing. Otherwise the rest are forfeited.

import { ABANDONED } from "../games/record";
import { type MemberId, NO_ONE } from "../match/match";
import { Seat } from "../sides";
import {
  change,
  FORFEIT,
  isPresent,
  memberFor,
  type Pairing,
  type Room,
  type RoomChange,
} from "./room";
import { openPairingsOf } from "./tournament";

/** Withdraws every entrant who has gone, whether they left, or were removed, erased or merged. */
export function withWithdrawals({ room, events }: RoomChange): RoomChange {
  const open = openPairingsOf(room);
  const gone = room.tournament?.entrants.find(
    (id) => open.some(({ members }) => members.includes(id)) && hasGone(room, id),
  );
  if (gone === undefined) return { room, events };
  return withWithdrawals(change(withdraw(room, gone), ...events, { type: "result-changed" }));
}

function hasGone(room: Room, id: MemberId): boolean {
  const { entrants = [], withdrawn = [] } = room.tournament ?? {};
  const member = memberFor(room, id);
  const isSamePerson = (other: MemberId) =>
    other !== id && !withdrawn.includes(other) && memberFor(room, other) === member;
  return !isPresent(room, id) || (member?.id !== id && entrants.some(isSamePerson));
}

function withdraw(room: Room, id: MemberId): Room {
  const { tournament } = room;
  if (!tournament) return room;
  const own = tournament.pairings.filter(
    ({ members, annulled }) => members.includes(id) && !annulled,
  );
  const left = own.filter(({ outcome }) => !outcome);
  const isAnnulled = 2 * left.length > own.length;

  function settled(pairing: Pairing): Pairing {
    const { members, outcome } = pairing;
    if (isAnnulled)
      return {
        ...pairing,
        outcome: outcome ?? { winner: null, reason: ABANDONED },
        annulled: true,
      };
    const winner = members[Seat.Host] === id ? Seat.Guest : Seat.Host;
    return { ...pairing, outcome: outcome ?? { winner, reason: FORFEIT } };
  }

  // An erasure goes on to resign the player's matches by itself.
  const toCallOff = memberFor(room, id)?.player === NO_ONE ? [] : left.map((each) => each.id);
  return {
    ...room,
    toCallOff: [...room.toCallOff, ...toCallOff],
    tournament: {
      ...tournament,
      pairings: tournament.pairings.map((each) => (own.includes(each) ? settled(each) : each)),
      withdrawn: [...(tournament.withdrawn ?? []), id],
    },
  };
}
