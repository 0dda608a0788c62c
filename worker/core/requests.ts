// What clients may send, and the checking of it.
import * as v from "valibot";
import { GAMES, type GameId } from "./games/registry";
import type { Game, Options } from "./games/rules";
import { LANGUAGES } from "./language";
import { LIMITS } from "./limits";
import { FIRST_MOVERS } from "./match/create";
import { OFFER_KINDS } from "./match/match";
import { ok, type Result, refuse } from "./refusal";
import { cleanChat, cleanName, isChatTooLong, isNameTooLong } from "./text";

const name = v.pipe(
  v.string("must be text"),
  v.transform(cleanName),
  v.check((text) => !isNameTooLong(text), `must be at most ${LIMITS.nameCodePoints} characters`),
);

const chatText = v.pipe(
  v.string("must be text"),
  v.transform(cleanChat),
  v.nonEmpty("must not be empty"),
  v.check((text) => !isChatTooLong(text), `must be at most ${LIMITS.chatCodePoints} characters`),
);

export const wholeNumber = (least: number, most = Number.MAX_SAFE_INTEGER) =>
  v.pipe(
    v.number("must be a number"),
    v.safeInteger("must be a whole number"),
    v.minValue(least, `must be at least ${least}`),
    v.maxValue(most, `must be at most ${most}`),
  );

export const oneOf = <const Value extends string | number>(values: readonly Value[]) =>
  v.picklist(values, `must be one of ${values.join(", ")}`);

const turn = wholeNumber(0);
const move = v.string("must be text");
const flag = v.boolean("must be true or false");
const mark = oneOf([0, 1]);
const kind = oneOf(OFFER_KINDS);
const ref = v.optional(
  v.pipe(
    v.string("must be text"),
    v.maxLength(LIMITS.refLength, `must be at most ${LIMITS.refLength} characters`),
  ),
);

const actionSchemas = [
  v.object({ type: v.literal("join"), name: v.nullish(name, ""), ref }),
  v.object({ type: v.literal("move"), move, turn, clockMs: v.optional(wholeNumber(0)), ref }),
  v.object({ type: v.literal("mark"), mark, ref }),
  v.object({ type: v.literal("resign"), round: wholeNumber(0), turn: v.optional(turn), ref }),
  v.object({ type: v.literal("offer"), kind, turn, ref }),
  v.object({ type: v.literal("accept"), kind, turn, ref }),
  v.object({ type: v.literal("decline"), kind: v.optional(kind), ref }),
  v.object({ type: v.literal("unseat"), turn, ref }),
  v.object({ type: v.literal("close"), turn, ref }),
  v.object({ type: v.literal("chat"), text: chatText, ref }),
  v.object({ type: v.literal("rename"), name, ref }),
];
const actionTypes = actionSchemas.map((schema) => schema.entries.type.literal);
const actionSchema = v.variant("type", actionSchemas, `must be one of ${actionTypes.join(", ")}`);

const lookSchema = v.object({
  type: v.literal("look"),
  looking: flag,
  turn: v.optional(turn),
  ref,
});

const NO_CLOCK = "does not fit: a clock is null, { seconds, increment } or { days }";
const liveClock = v.strictObject(
  { seconds: wholeNumber(5, 10_800), increment: v.optional(wholeNumber(0, 180), 0) },
  NO_CLOCK,
);
const daysClock = v.strictObject({ days: wholeNumber(1, 14) }, NO_CLOCK);
const clock = v.lazy((given) => (isObject(given) && "days" in given ? daysClock : liveClock));

const language = v.optional(oneOf(LANGUAGES));

const createSchema = v.object({
  game: oneOf(Object.keys(GAMES) as GameId[]),
  options: v.nullish(v.custom<object>(isObject, "must be an object"), {}),
  name: v.nullish(name, ""),
  first: v.nullish(oneOf(FIRST_MOVERS), "host"),
  firstMark: v.nullish(mark, 0),
  clock: v.nullish(clock, null),
  language,
  friendFrom: v.nullish(v.string("must be text"), null),
  start: v.nullish(v.string("must be text"), null),
  moves: v.nullish(
    v.pipe(
      v.array(move, "must be a list"),
      v.maxLength(LIMITS.pliesInRound, `must have at most ${LIMITS.pliesInRound} moves`),
    ),
    [],
  ),
});

function optionsSchema({ allowed, defaults }: Game) {
  const entries = Object.entries(allowed).map(
    ([option, values]) => [option, v.optional(oneOf(values), defaults[option])] as const,
  );
  return v.object({
    options: v.strictObject(Object.fromEntries(entries), "is not an option of this game"),
  });
}

const continuationSchema = v.object({
  name: v.optional(name),
  seat: v.optional(oneOf([0, 1])),
  language,
});

export type Action = v.InferOutput<typeof actionSchema>;
export type Look = v.InferOutput<typeof lookSchema>;
export type CreateBody = v.InferInput<typeof createSchema>;
export type ContinuationRequest = v.InferOutput<typeof continuationSchema>;
type CreateRequest = v.InferOutput<typeof createSchema> & { options: Options };

/** The JSON value of a text, or undefined if it has none. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export const parseAction = (json: unknown): Result<Action> => check(actionSchema, json);

export function parseSocketMessage(json: unknown): Result<Action | Look> {
  const isLook = isObject(json) && "type" in json && json.type === "look";
  return isLook ? check(lookSchema, json) : parseAction(json);
}

export const parseContinuation = (json: unknown) => check(continuationSchema, json);

export const parseHiding = (json: unknown) => check(v.object({ hidden: flag }), json);

export const parseKeyRequest = (json: unknown) =>
  check(v.object({ renew: v.nullish(flag, false) }), json);

export const parseRedemption = (json: unknown) =>
  check(v.object({ key: v.string("must be text") }), json);

export function parseCreateRequest(json: unknown): Result<CreateRequest> {
  const request = check(createSchema, json);
  if (!request.ok) return request;
  const game = GAMES[request.value.game];
  const chosen = check(optionsSchema(game), request.value);
  if (!chosen.ok) return chosen;
  const options = chosen.value.options as Options;
  if (request.value.firstMark !== 0 && game.rules(options).marks === "by-side") {
    return badField("firstMark", "must be 0 in this game");
  }
  return ok({ ...request.value, options });
}

/** The `ref` of a message, even of one that is otherwise wrong, so that its error can name it. */
export function refOf(json: unknown): string | undefined {
  return isObject(json) && "ref" in json && v.is(ref, json.ref) ? json.ref : undefined;
}

function isObject(json: unknown): json is object {
  return typeof json === "object" && json !== null && !Array.isArray(json);
}

export function check<Schema extends v.GenericSchema>(
  schema: Schema,
  json: unknown,
): Result<v.InferOutput<Schema>> {
  if (!isObject(json)) return refuse("bad-request", "The request must be a JSON object.");
  const parsed = v.safeParse(schema, json, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);

  const [issue] = parsed.issues;
  const isMissing = issue.received === "undefined";
  return badField(v.getDotPath(issue) ?? "", isMissing ? "is missing" : issue.message);
}

export const badField = (field: string, fault: string) =>
  refuse("bad-request", `"${field}" ${fault}.`, { field });
