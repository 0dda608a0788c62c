import type { Rules } from "#core/games/rules";

export type Random = ReturnType<typeof seeded>;

/** A repeatable stream of choices (a 32-bit linear congruential generator, high bits only). */
export function seeded(seed: number) {
  let state = Math.imul(seed, 0x9e3779b1) >>> 0;
  const below = (limit: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  return { below, pick: <Item>(items: readonly Item[]) => items[below(items.length)] as Item };
}

/** Each ply of a random game, up to its end or `limit`. */
export function* randomGame(
  rules: Rules,
  seed: number,
  { from = rules.usualStart, limit = Infinity } = {},
) {
  const random = seeded(seed);
  let state = from;
  for (let ply = 0; ply < limit && !rules.outcome(state); ply++) {
    const legal = rules.legalMoves(state);
    const move = random.pick(legal);
    const next = rules.play(state, move);
    if (!next) throw new Error(`${move} was refused`);
    yield { state, legal, move, next };
    state = next;
  }
}
