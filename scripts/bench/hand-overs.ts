import { manyMatches } from "../../test/support/client";
import { Runtime } from "../../test/support/runtime";
import { figure, row, timed } from "./report";
import { playerAt } from "./tables";

const KINDS = ["Signing out elsewhere", "Merging", "Erasing"];

/** Each begins with every match asleep, as most of a player's are. */
async function timesFor(count: number): Promise<number[]> {
  const runtime = await new Runtime().start();
  const [lan, minh, laptop] = [
    await playerAt(runtime),
    await playerAt(runtime),
    await playerAt(runtime),
  ];
  await runtime.skip(60_000, { matches: await manyMatches(lan, minh, count) });
  const key = await laptop.key();
  const times = [];
  for (const handOver of [() => lan.signOutOthers(), () => lan.merge(key), () => lan.erase()]) {
    await runtime.restart();
    await minh.list();
    times.push(await timed(handOver));
  }
  await runtime.stop();
  return times;
}

export async function handOvers() {
  const [few, many] = [await timesFor(50), await timesFor(500)];
  return KINDS.map((kind, index) => {
    const [short = 0, long = 0] = [few[index], many[index]];
    const result = `${figure(short)} and ${figure(long)} ms: ${figure(long / short)} times`;
    return row(`${kind}, with 50 and 500 matches`, result, "10 times", long <= 10 * short);
  });
}
