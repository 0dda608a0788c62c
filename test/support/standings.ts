/** Counted plainly from matches' scores, each given with the `members` in its seats. */
export function talliesOf(members, matches) {
  const tallies = Object.fromEntries(
    members.map((member) => [member, { points: 0, wins: 0, draws: 0, losses: 0 }]),
  );
  for (const { members: seated, score } of matches) {
    for (const seat of seated[1] ? [0, 1] : []) {
      const tally = tallies[seated[seat]] ?? { points: 0, wins: 0, draws: 0, losses: 0 };
      tally.wins += score.wins[seat];
      tally.losses += score.wins[1 - seat];
      tally.draws += score.draws;
      tally.points += score.wins[seat] + score.draws / 2;
    }
  }
  return tallies;
}

export const talliesIn = (standings) =>
  Object.fromEntries(
    standings.map(({ member, points, wins, draws, losses }) => [
      member,
      { points, wins, draws, losses },
    ]),
  );
