export const LIMITS = {
  nameCodePoints: 40,
  chatCodePoints: 500,
  chatLines: 200,
  refLength: 64,
  actionBytes: 4 * 1024,
  createBytes: 64 * 1024,
  pliesInRound: 5000,
  rounds: 1000,
  barredPlayers: 100,
  spectators: 500,
  socketsForSeat: 8,
} as const;
