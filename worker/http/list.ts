// A player's matches, and the friends whom they are with.

import { Hono } from "hono";
import { friendsOf, type Meeting } from "#core/player/friends";
import { NO_IDENTITY, NO_SUCH_MATCH, refuse, UNAVAILABLE } from "#core/refusal";
import { flag } from "#core/schema";
import type { Env } from "../objects/bindings";
import { bodyWith, limitByAddress, refusalResponse, requirePlayer, small } from "./guards";
import { playersOf } from "./identity";
import { askEachPlayer, askPlayer } from "./stubs";

export const list = new Hono<{ Bindings: Env }>();

/** Of a request's fifty calls, those for catching up with matches that an earlier release listed. */
const MOST_CATCHING_UP = 30;

const limitHiding = limitByAddress("hiding", "matches hidden or shown");
const limitBlocking = limitByAddress("blocking", "friends blocked or unblocked");

/** Where the browser holds both seats of a match, its newest player's view of it wins. */
const onceEach = <Item extends { id: string }>(lists: Item[][]): Item[] => [
  ...new Map(
    lists
      .flat()
      .toReversed()
      .map((item) => [item.id, item]),
  ).values(),
];

list.get("/matches", async (c) => {
  const players = await playersOf(c);
  // Home asks for every visitor, and a browser reports each refusal as an error.
  const isOptional = c.req.query("optional") !== undefined;
  if (players.length === 0 && !isOptional) return refusalResponse(NO_IDENTITY);
  const matches = onceEach(await askEachPlayer(c.env, players, (player, id) => player.list(id)));
  matches.sort((a, b) => Number(b.yourTurn) - Number(a.yourTurn) || b.changedAt - a.changedAt);
  return c.json({ matches });
});

list.post(
  "/matches/:id",
  small,
  limitHiding,
  requirePlayer,
  bodyWith({ hidden: flag }),
  async (c) => {
    const { hidden } = c.var.body;
    const found = await askEachPlayer(c.env, c.var.players, (player) =>
      player.setHidden(c.req.param("id"), hidden),
    );
    return found.includes(true) ? c.json({ hidden }) : refusalResponse(NO_SUCH_MATCH);
  },
);

list.get("/friends", requirePlayer, async (c) => {
  const { players } = c.var;
  const lists: Meeting[][] = [];
  let callsLeft = MOST_CATCHING_UP;
  for (const id of players) {
    const ask = () => askPlayer(c.env, id, (player) => player.meetings(id));
    let meetings = await ask();
    while (!meetings && callsLeft-- > 0) meetings = await ask();
    // What it has caught up with is kept, so the next request gets further.
    if (!meetings) return refusalResponse(UNAVAILABLE);
    lists.push(meetings);
  }
  const withOthers = onceEach(lists).filter(({ player }) => !players.includes(player));
  return c.json({ friends: friendsOf(withOthers) });
});

list.post(
  "/friends/:id",
  small,
  limitBlocking,
  requirePlayer,
  bodyWith({ blocked: flag }),
  async (c) => {
    const { players, body } = c.var;
    const opponents = await askEachPlayer(c.env, players, (player, id) =>
      player.opponentIn(id, c.req.param("id")),
    );
    const friend = opponents.find((id) => id !== null && !players.includes(id));
    if (!friend) return refusalResponse(refuse("not-found", "You have no friend with this id."));
    await askEachPlayer(c.env, players, (player) => player.setBlocked(friend, body.blocked));
    return c.json({ blocked: body.blocked });
  },
);
