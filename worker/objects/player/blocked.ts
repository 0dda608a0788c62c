import { spendDaily } from "#core/daily-limit";
import { LIMITS } from "#core/limits";
import type { PlayerNews } from "#core/match/player-news";
import { type Block, isBlocked, withBlocks, withoutBlock } from "#core/player/blocks";
import type { BlockedStranger } from "#core/player/friends";
import { SHELVES } from "#core/player/shelves";
import { ok, type Refused } from "#core/refusal";
import { logFailure } from "../../log";
import { idFrom } from "../../tokens";
import type { Env } from "../bindings";
import type { Shelves } from "./shelves";
import type { PlayerStore } from "./store";

/** An unblocking costs one for each match that has to be told of it. */
const DAILY_UNBLOCKING = { most: 400, what: "changes to your blocks" };

/** It says nothing of the blocked player's own id. */
const idOf = (player: string, block: Block) => idFrom("block", `${player} ${block.player}`);

/** Making and undoing a player's blocks, and listing those on people whom they have never played. */
export class BlockedPlayers {
  constructor(
    private readonly env: Env,
    private readonly store: PlayerStore,
    private readonly shelves: Shelves,
  ) {}

  newsFor(player: string, opponent?: string): PlayerNews {
    const { away, blocks } = this.store.player();
    const block = opponent ? { opponent, isOn: isBlocked(blocks, opponent) } : undefined;
    return { player, away, block };
  }

  /** The latest matches with them are told at once, since their chat may be open. Any other asks. */
  async set(
    player: string,
    opponent: string,
    matchId: string,
    blocked: boolean,
  ): Promise<Refused | null> {
    const query = { opponent, limit: LIMITS.matchesInBatch, after: "", shelves: SHELVES };
    const { matches } = this.shelves.read(query);
    const { blocks, unblockedToday } = this.store.player();
    if (isBlocked(blocks, opponent) !== blocked) {
      // A block is never refused, and need not be: it can only be repeated after an unblocking.
      const spent = blocked
        ? ok(unblockedToday)
        : spendDaily(unblockedToday, matches.length, DAILY_UNBLOCKING, Date.now());
      if (!spent.ok) return spent;
      this.store.updatePlayer({
        blocks: blocked
          ? withBlocks(blocks, [{ player: opponent, matchId }])
          : withoutBlock(blocks, opponent),
        unblockedToday: spent.value,
      });
      this.shelves.noteBlocksChanged();
    }

    const news = this.newsFor(player, opponent);
    const tell = ({ id }: { id: string }) =>
      this.env.MATCHES.getByName(id)
        .takeNews(news)
        .catch((error) => logFailure("block-failed", error));
    await Promise.all(matches.map(tell));
    return null;
  }

  /** The blocked player who is listed under this id, or was blocked in the match that has it. */
  async find(player: string, id: string): Promise<string | null> {
    for (const block of this.store.player().blocks) {
      if (block.matchId === id || (await idOf(player, block)) === id) return block.player;
    }
    return null;
  }

  /** Those who are not among the players whom this one has `met`, less any who have been erased. */
  async strangers(player: string, met: readonly string[]): Promise<BlockedStranger[]> {
    const blocks = this.store
      .player()
      .blocks.filter((block) => !met.some((opponent) => isBlocked([block], opponent)));
    if (blocks.length === 0) return [];
    const entries = [...this.store.entries().values()];
    const found = blocks.map(async (block) => {
      const sent = entries.find((entry) => entry?.opponent?.player === block.player);
      const name = sent?.listing.opponent ?? (await this.nameOf(block));
      return name === null ? [] : { id: await idOf(player, block), player: block.player, name };
    });
    return (await Promise.all(found)).flat();
  }

  /** Null if they are no longer anyone. Empty if the match that knew their name has gone. */
  private async nameOf({ player, matchId }: Block): Promise<string | null> {
    const [standing, name] = await Promise.allSettled([
      this.env.PLAYERS.getByName(player).standing(),
      matchId ? this.env.MATCHES.getByName(matchId).nameOf(player) : "",
    ]);
    if (standing.status === "fulfilled" && standing.value.isHandedOver) return null;
    return name.status === "fulfilled" ? name.value : "";
  }
}
