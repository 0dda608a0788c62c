/** A repeatable stream of choices (a 32-bit linear congruential generator, high bits only). */
export function seeded(seed) {
  let state = Math.imul(seed, 0x9e3779b1) >>> 0;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  return { below, pick: (items) => items[below(items.length)] };
}

/** Each ply of a random game, up to its end or `limit`. */
export function* randomGame(rules, seed, { from = rules.usualStart, limit = Infinity } = {}) {
  const random = seeded(seed);
  let state = from;
  for (let ply = 0; ply < limit && !rules.outcome(state); ply++) {
    const legal = rules.legalMoves(state);
    const move = random.pick(legal);
    const next = rules.play(state, move);
    yield { state, legal, move, next };
    state = next;
  }
}
