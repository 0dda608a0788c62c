// The matches that live in this browser's own storage, each under one key.

import type { GameRecord } from "#core/games/record";
import { GAMES } from "#core/games/registry";
import type { ChatMessage } from "#core/match/chat";
import type { Match } from "#core/match/match";
import type { MatchKind } from "#core/match/policy";
import { restoredMatch } from "#core/match/stored";
import { type RoundView, recordOf, roundViewOf } from "#core/match/view";
import { jsonSlot, keysStartingWith } from "../browser/storage";
import type { Level } from "../engine/levels";

/** Raise this, and migrate in `loadFromDevice`, for any change of shape but a new optional field. */
const FORMAT = 2;
/** Format 1 had no `level`, and was always between two people. */
const READABLE = [1, FORMAT];
const KEY_PREFIX = "device.";

export interface DeviceRecord {
  readonly match: Match;
  /** Those before the round in play, in order. */
  readonly rounds: readonly RoundView[];
  readonly chat: readonly ChatMessage[];
  /** Of the computer in the guest's seat, or null if a person has it. */
  readonly level: Level | null;
}

/** What the browser would not store, so that play goes on until the page is closed. */
const unsaved = new Map<string, DeviceRecord>();

export const matchKindOf = (level: Level | null): MatchKind => (level ? "computer" : "shared");

const slotOf = (id: string) =>
  jsonSlot<DeviceRecord & { format: number }>("localStorage", KEY_PREFIX + id);

/** Null too for a format that this release does not know, which is so never overwritten. */
export function loadFromDevice(id: string): DeviceRecord | null {
  const stored = slotOf(id).read();
  if (unsaved.has(id)) return unsaved.get(id) ?? null;
  const isReadable = stored && READABLE.includes(stored.format) && stored.match?.round?.state;
  if (!isReadable || !(stored.match.game in GAMES)) return null;
  const level = stored.level ?? null;
  const match = { ...restoredMatch(stored.match), kind: matchKindOf(level) };
  return { ...stored, match, level };
}

export function saveToDevice(record: DeviceRecord): void {
  const { id } = record.match;
  if (slotOf(id).write({ ...record, format: FORMAT })) unsaved.delete(id);
  else unsaved.set(id, record);
}

export const isUnsaved = (id: string): boolean => unsaved.has(id);

/** The online match that it has become, unless rounds or notes were left behind here. */
export const successorOf = ({ match, rounds, chat }: DeviceRecord): string | null =>
  rounds.length + chat.length === 0 ? match.continuedAs : null;

export const seriesOf = ({ match, rounds }: DeviceRecord): GameRecord[] =>
  [...rounds, roundViewOf(match.round)].map((round, index) => recordOf(match, index + 1, round));

/** The most recently played first. */
export function matchesOnDevice(): DeviceRecord[] {
  return keysStartingWith(KEY_PREFIX)
    .flatMap((key) => loadFromDevice(key.slice(KEY_PREFIX.length)) ?? [])
    .filter((record) => !successorOf(record))
    .sort((a, b) => b.match.changedAt - a.match.changedAt);
}
