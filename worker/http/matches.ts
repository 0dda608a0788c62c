import { Hono } from "hono";
import { LIMITS } from "../core/limits";
import { firstSeatOf } from "../core/match/first-mover";
import { parseAction, parseCreateRequest, parseJson } from "../core/protocol";
import { NO_SUCH_MATCH, type Result, refuse } from "../core/refusal";
import type { Env } from "../env";
import type { MatchObject } from "../objects/match-object";
import { socketRequest } from "../objects/match-sockets";
import { atMostBytes, limitNewMatches, requirePlayer } from "./guards";
import { playerOf } from "./identity";
import { refusalResponse } from "./refusals";
import { isToken, randomToken } from "./tokens";

const MATCH_ID_LENGTH = 16;

export const matches = new Hono<{ Bindings: Env }>();

matches.post("/", atMostBytes(LIMITS.createBytes), limitNewMatches, requirePlayer, async (c) => {
  const request = parseCreateRequest(parseJson(await c.req.text()));
  if (!request.ok) return refusalResponse(request);
  const { name, first, ...opening } = request.value;
  const id = randomToken(MATCH_ID_LENGTH);
  const host = { player: c.var.player, name };
  const plan = { ...opening, id, host, firstSeat: firstSeatOf(first, Math.random()) };
  return askMatch(c.env, id, async (match) => viewResponse(await match.create(plan), 201));
});

matches.get("/:id", async (c) => {
  const player = await playerOf(c);
  return askMatch(c.env, c.req.param("id"), async (match) =>
    viewResponse(await match.view(player)),
  );
});

matches.get("/:id/rounds/:number{[1-9][0-9]*}", (c) =>
  askMatch(c.env, c.req.param("id"), async (match) =>
    viewResponse(await match.round(Number(c.req.param("number")))),
  ),
);

matches.post("/:id/actions", atMostBytes(LIMITS.actionBytes), requirePlayer, async (c) => {
  const action = parseAction(parseJson(await c.req.text()));
  if (!action.ok) return refusalResponse(action);
  return askMatch(c.env, c.req.param("id"), async (match) =>
    viewResponse(await match.act(c.var.player, action.value)),
  );
});

matches.get("/:id/socket", async (c) => {
  if (c.req.header("Upgrade")?.toLowerCase() !== "websocket") {
    return refusalResponse(refuse("bad-request", "This route takes only a WebSocket upgrade."));
  }
  const caller = { player: await playerOf(c), heartbeat: c.req.query("heartbeat") !== undefined };
  return askMatch(c.env, c.req.param("id"), async (match) => {
    const response = await match.fetch(socketRequest(caller));
    // A copy, because middleware adds headers and the object's response is immutable.
    return new Response(response.body, response);
  });
});

function viewResponse(view: Result<object>, status = 200): Response {
  return view.ok ? Response.json(view.value, { status }) : refusalResponse(view);
}

/** Asks a match's object, and once more if the platform says so. Every call is safe to repeat. */
async function askMatch(
  env: Env,
  id: string,
  ask: (match: DurableObjectStub<MatchObject>) => Promise<Response>,
): Promise<Response> {
  if (!isToken(id, MATCH_ID_LENGTH)) return refusalResponse(NO_SUCH_MATCH);
  try {
    return await ask(env.MATCHES.getByName(id));
  } catch (error) {
    const { retryable, overloaded } = Object(error) as Record<string, unknown>;
    if (!retryable || overloaded) throw error;
    // A stub that has thrown stays broken, so this takes a fresh one.
    return ask(env.MATCHES.getByName(id));
  }
}
