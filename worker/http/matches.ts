import { Hono } from "hono";
import { LIMITS } from "#core/limits";
import { firstSeatOf, type NewMatch } from "#core/match/create";
import { parseAction, parseContinuation, parseCreateRequest } from "#core/match/requests";
import { type Result, refuse } from "#core/refusal";
import type { Env } from "../objects/bindings";
import { socketRequest } from "../objects/match/sockets";
import { atMostBytes, jsonBody, limitByAddress, refusalResponse, requirePlayer } from "./guards";
import { playersOf } from "./identity";
import { askMatch, newMatchId } from "./stubs";

export const matches = new Hono<{ Bindings: Env }>();

const small = atMostBytes(LIMITS.actionBytes);
const limitNewMatches = limitByAddress("matches", "new matches");

matches.post(
  "/",
  atMostBytes(LIMITS.createBytes),
  limitNewMatches,
  requirePlayer,
  jsonBody(parseCreateRequest),
  async (c) => {
    const { name, first, friendFrom, ...opening } = c.var.body;
    const { players } = c.var;
    const plan = { ...opening, firstSeat: firstSeatOf(first, Math.random()) };
    const hostNamed = (hostName: string) => ({ player: players[0], name: hostName });
    if (friendFrom === null)
      return respond(await create(c.env, { ...plan, host: hostNamed(name) }), 201);

    const known = await askMatch(c.env, friendFrom, (old) => old.friendOf(players));
    if (!known.ok) return refusalResponse(known);
    const { friend, ownName } = known.value;
    const created = await create(c.env, {
      ...plan,
      host: hostNamed(name || ownName),
      invited: friend,
    });
    if (created.ok) {
      const telling = askMatch(c.env, friendFrom, (old) =>
        old.tellOfInvitation(players, created.value.id),
      );
      c.executionCtx.waitUntil(telling);
    }
    return respond(created, 201);
  },
);

matches.post(
  "/:id/continuation",
  small,
  limitNewMatches,
  requirePlayer,
  jsonBody(parseContinuation, {}),
  async (c) => {
    const { players, body } = c.var;
    const oldId = c.req.param("id");
    const plan = await askMatch(c.env, oldId, (old) => old.planContinuation(players, body));
    if (!plan.ok) return refusalResponse(plan);
    const created = await create(c.env, plan.value);
    if (created.ok) await askMatch(c.env, oldId, (old) => old.pointTo(players, created.value.id));
    return respond(created, 201);
  },
);

matches.get("/:id", async (c) => {
  const players = await playersOf(c);
  return respond(await askMatch(c.env, c.req.param("id"), (match) => match.view(players)));
});

matches.get("/:id/rounds/:number{[1-9][0-9]*}", async (c) => {
  const number = Number(c.req.param("number"));
  return respond(await askMatch(c.env, c.req.param("id"), (match) => match.round(number)));
});

matches.post("/:id/actions", small, requirePlayer, jsonBody(parseAction), async (c) => {
  const { players, body } = c.var;
  return respond(await askMatch(c.env, c.req.param("id"), (match) => match.act(players, body)));
});

matches.get("/:id/socket", async (c) => {
  if (c.req.header("Upgrade")?.toLowerCase() !== "websocket") {
    return refusalResponse(refuse("bad-request", "This route takes only a WebSocket upgrade."));
  }
  const caller = {
    players: await playersOf(c),
    heartbeat: c.req.query("heartbeat") !== undefined,
    isHidden: c.req.query("hidden") !== undefined,
  };
  const answer = await askMatch(c.env, c.req.param("id"), (match) =>
    match.fetch(socketRequest(caller)),
  );
  if (!(answer instanceof Response)) return refusalResponse(answer);
  // A copy, because middleware adds headers and the object's response is immutable.
  return answer.webSocket ? new Response(null, answer) : refusalResponse(await answer.json());
});

function create(env: Env, plan: Omit<NewMatch, "id">) {
  const id = newMatchId();
  return askMatch(env, id, (match) => match.create({ ...plan, id }));
}

function respond(result: Result<object>, status = 200): Response {
  return result.ok ? Response.json(result.value, { status }) : refusalResponse(result);
}
