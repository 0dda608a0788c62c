export const LIMITS = {
  nameCodePoints: 40,
  refLength: 64,
  actionBytes: 4 * 1024,
  createBytes: 64 * 1024,
  pliesInRound: 5000,
  spectators: 500,
  socketsForSeat: 8,
} as const;
