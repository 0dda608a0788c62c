import { Hono } from "hono";
import { parseNewRoom, parseRoomAction } from "#core/room/requests";
import type { Env } from "../objects/bindings";
import type { RoomCaller } from "../objects/room/sockets";
import { socketRequest } from "../objects/sockets";
import { isId } from "../tokens";
import {
  jsonBody,
  refusalResponse,
  requirePlayer,
  respond,
  respondWithSocket,
  small,
  upgradeOnly,
} from "./guards";
import { idFor, playersOf } from "./identity";
import { limitByPlayer } from "./rate-limits";
import { askEachPlayer, askRoom } from "./stubs";

export const rooms = new Hono<{ Bindings: Env }>();

const limitNewRooms = limitByPlayer("rooms", "new rooms");
const limitActions = limitByPlayer("room-actions", "changes to rooms");

rooms.post("/", small, limitNewRooms, requirePlayer, jsonBody(parseNewRoom), async (c) => {
  const { name, ref, ...given } = c.var.body;
  const plan = {
    ...given,
    id: await idFor(c, "room", ref),
    maker: { player: c.var.players[0], name },
  };
  return respond(await askRoom(c.env, plan.id, (room) => room.create(plan)), 201);
});

rooms.get("/:id", async (c) => {
  const players = await playersOf(c);
  return respond(await askRoom(c.env, c.req.param("id"), (room) => room.view(players)));
});

rooms.post(
  "/:id/actions",
  small,
  limitActions,
  requirePlayer,
  jsonBody(parseRoomAction),
  async (c) => {
    const { players, body } = c.var;
    const id = c.req.param("id");
    const acted = await askRoom(c.env, id, (room) => room.act(players, body));
    if (!acted.ok || body.type !== "tournament") return respond(acted);
    // The largest takes two calls' worth of errands.
    return respond(await askRoom(c.env, id, (room) => room.viewAfterErrands(players)));
  },
);

rooms.get("/:id/blocked", requirePlayer, async (c) => {
  const members = await askRoom(c.env, c.req.param("id"), (room) => room.members());
  if (!members.ok) return refusalResponse(members);
  const players = members.value.map(({ player }) => player);
  const blocked = (
    await askEachPlayer(c.env, c.var.players, (one) => one.blockedAmong(players))
  ).flat();
  return c.json({
    members: members.value.flatMap(({ id, player }) => (blocked.includes(player) ? id : [])),
  });
});

rooms.get("/:id/socket", upgradeOnly, async (c) => {
  const at = c.req.query("at");
  const caller: RoomCaller = {
    players: await playersOf(c),
    heartbeat: c.req.query("heartbeat") !== undefined,
    at: at && isId(at) ? at : undefined,
  };
  return respondWithSocket(
    await askRoom(c.env, c.req.param("id"), (room) => room.fetch(socketRequest(caller))),
  );
});
