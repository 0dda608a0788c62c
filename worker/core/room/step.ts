// The one way in which a room changes.

import type { HandOver } from "../match/hand-over";
import type { Players } from "../match/match";
import type { RoomReport } from "../match/venue";
import { NO_SUCH_ROOM, notAllowed, ok, type Refused, type Result } from "../refusal";
import { archiveSurplus, file } from "./matches";
import {
  deleteRoom,
  depart,
  expiryOf,
  handOver,
  join,
  NOT_A_MEMBER,
  passOn,
  remove,
  rename,
} from "./members";
import type { RoomAction } from "./requests";
import { change, type Filed, memberAmong, type Room, type RoomChange } from "./room";
import { endTournament, startTournament } from "./tournament";
import { withWithdrawals } from "./withdrawals";

interface MemberInput {
  readonly players: Players;
  readonly action: RoomAction;
}

/** The players who have been told of the room as of this revision, and the matches that have been called off. */
export interface ErrandsDone {
  readonly told: readonly string[];
  readonly revision: number;
  readonly calledOff: readonly string[];
}

export type RoomInput = MemberInput | RoomReport | HandOver | ErrandsDone | "time";

/** What the holder of a room keeps beside it. Each is asked for only when it matters. */
export interface RoomSurroundings {
  archived(matchId: string): Filed | null;
  newMatchId(): string;
}

export interface RoomStep extends RoomChange {
  /** The input changed nothing, though time may have. */
  readonly refused: Refused | null;
}

export function step(
  room: Room,
  input: RoomInput,
  now: number,
  around: RoomSurroundings,
): RoomStep {
  const hasExpired = !room.isDeleted && (expiryOf(room) ?? Infinity) <= now;
  const before = hasExpired ? deleteRoom(room) : withWithdrawals(change(room));
  const acted = input === "time" ? null : act(before.room, input, now, around);
  if (!acted?.ok) return { ...before, refused: acted };
  if (acted.value.events.length === 0) return { ...before, refused: null };

  const after = archiveSurplus(withWithdrawals(acted.value));
  const changedAt = input !== "time" && "action" in input ? now : room.changedAt;
  return {
    room: { ...after.room, changedAt },
    events: [...before.events, ...after.events],
    refused: null,
  };
}

function act(
  room: Room,
  input: Exclude<RoomInput, "time">,
  now: number,
  around: RoomSurroundings,
): Result<RoomChange> {
  if ("told" in input) return ok(noteErrands(room, input));
  if (room.isDeleted) return NO_SUCH_ROOM;
  if ("match" in input) return ok(file(room, input, around.archived));
  if ("from" in input) return ok(handOver(room, input));

  const { players, action } = input;
  if (action.type === "join") return join(room, players, action.name, now);
  const member = memberAmong(room, players);
  if (member?.gone && action.type === "leave") return ok(change(room));
  if (!member || member.gone) return NOT_A_MEMBER;
  if (action.type === "rename") return ok(rename(room, member, action.name));
  if (action.type === "leave") return ok(depart(room, member, "left"));

  if (member.id !== room.owner)
    return notAllowed("not-owner", "Only the room's owner can do that.");
  switch (action.type) {
    case "remove":
      return remove(room, action.member);
    case "lock":
      if (action.locked === room.isLocked) return ok(change(room));
      return ok(change({ ...room, isLocked: action.locked }, { type: "locked" }));
    case "pass-on":
      return passOn(room, action.member);
    case "delete":
      return ok(deleteRoom(room));
    case "tournament":
      return startTournament(room, action, now, around.newMatchId);
    case "end-tournament":
      return endTournament(room, action.callOff, now);
  }
}

/** If the members have changed meanwhile, everyone is told again. */
function noteErrands(room: Room, { told, revision, calledOff }: ErrandsDone): RoomChange {
  const untold = room.untold.filter((player) => revision < room.revision || !told.includes(player));
  const toCallOff = room.toCallOff.filter((id) => !calledOff.includes(id));
  const isSame = untold.length === room.untold.length && toCallOff.length === room.toCallOff.length;
  return isSame ? change(room) : change({ ...room, untold, toCallOff }, { type: "errands-done" });
}
