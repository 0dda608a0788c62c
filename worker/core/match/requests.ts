// What clients may ask of a match, and the checking of it. The page takes only types from here.
import * as v from "valibot";
import { namesOf } from "../games/odds";
import { GAMES, type GameId } from "../games/registry";
import type { Options } from "../games/rules";
import { LANGUAGES } from "../language";
import { LIMITS } from "../limits";
import { ok, type Result } from "../refusal";
import { badField, check, flag, isObject, oneOf, text, wholeNumber } from "../schema";
import { MARKS, SEATS } from "../sides";
import { cleanChat, cleanName, isChatTooLong, isNameTooLong, isNoteTooLong } from "../text";
import { FIRST_MOVERS } from "./create";
import { type Odds, OFFER_KINDS } from "./match";

export const name = v.pipe(
  text,
  v.transform(cleanName),
  v.check((given) => !isNameTooLong(given), `must be at most ${LIMITS.nameCodePoints} characters`),
);

const chatText = v.pipe(
  text,
  v.transform(cleanChat),
  v.nonEmpty("must not be empty"),
  v.check((given) => !isChatTooLong(given), `must be at most ${LIMITS.chatCodePoints} characters`),
);

const noteText = v.pipe(
  text,
  v.transform(cleanChat),
  v.check((given) => !isNoteTooLong(given), `must be at most ${LIMITS.noteCodePoints} characters`),
);

const lines = v.pipe(
  v.array(v.array(text, "must be a list"), "must be a list"),
  v.maxLength(LIMITS.plannedLines, `must have at most ${LIMITS.plannedLines} lines`),
);

const turn = wholeNumber(0);

const mark = oneOf(MARKS);
const kind = oneOf(OFFER_KINDS);
export const ref = v.optional(
  v.pipe(text, v.maxLength(LIMITS.refLength, `must be at most ${LIMITS.refLength} characters`)),
);

const action = <const Type extends string, Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
) => v.object({ type: v.literal(type), ...fields, ref, once: v.optional(flag) });

const actionSchemas = [
  action("join", { name: v.nullish(name, "") }),
  action("refuse", {}),
  action("move", {
    move: text,
    turn,
    clockMs: v.optional(wholeNumber(0)),
    lines: v.optional(lines),
  }),
  action("plan", { turn, lines }),
  action("note", { text: noteText }),
  action("give-time", { turn: v.optional(turn) }),
  action("mark", { mark }),
  action("resign", { round: wholeNumber(0), turn: v.optional(turn) }),
  action("offer", { kind, turn }),
  action("accept", { kind, turn }),
  action("decline", { kind: v.optional(kind), turn: v.optional(turn) }),
  action("unseat", { turn }),
  action("close", { turn }),
  action("chat", { text: chatText }),
  action("rename", { name }),
];
const schemaByType = new Map<unknown, (typeof actionSchemas)[number]>(
  actionSchemas.map((schema) => [schema.entries.type.literal, schema]),
);
const typeOf = (json: unknown) => isObject(json) && "type" in json && json.type;
const unknownAction = v.variant(
  "type",
  actionSchemas,
  `must be one of ${[...schemaByType.keys()].join(", ")}`,
);
// Looked up, since trying each in turn shows in the cost of a move.
const actionSchema = v.lazy((json) => schemaByType.get(typeOf(json)) ?? unknownAction);

const lookSchema = v.object({
  type: v.literal("look"),
  looking: flag,
  turn: v.optional(turn),
  readUpTo: v.optional(wholeNumber(0)),
  ref,
});

const NO_CLOCK =
  "does not fit: a clock is null, { seconds, increment }, { secondsPerMove } or { days }";
const liveClock = v.strictObject(
  { seconds: wholeNumber(5, 10_800), increment: v.optional(wholeNumber(0, 180), 0) },
  NO_CLOCK,
);
const daysClock = v.strictObject({ days: wholeNumber(1, 14) }, NO_CLOCK);
const moveClock = v.strictObject({ secondsPerMove: wholeNumber(5, 300) }, NO_CLOCK);
const clock = v.lazy((given) => {
  if (isObject(given) && "days" in given) return daysClock;
  return isObject(given) && "secondsPerMove" in given ? moveClock : liveClock;
});

export const language = v.optional(oneOf(LANGUAGES));

/** What is played, and how fast. The options are then checked by `parseOptions`. */
export const terms = {
  game: oneOf(Object.keys(GAMES) as GameId[]),
  options: v.nullish(v.custom<object>(isObject, "must be an object"), {}),
  clock: v.nullish(clock, null),
};

const createSchema = v.object({
  ...terms,
  name: v.nullish(name, ""),
  first: v.nullish(oneOf(FIRST_MOVERS), "host"),
  firstMark: v.nullish(mark, 0),
  language,
  ref,
  friendFrom: v.nullish(text, null),
  room: v.nullish(text, null),
  opponent: v.nullish(text, null),
  odds: v.nullish(v.object({ name: text, seat: oneOf(SEATS) }, "must be an object")),
  start: v.nullish(text, null),
  keepStart: v.nullish(flag, false),
  moves: v.nullish(
    v.pipe(
      v.array(text, "must be a list"),
      v.maxLength(LIMITS.pliesInRound, `must have at most ${LIMITS.pliesInRound} moves`),
    ),
    [],
  ),
});

/** With the game's defaults for those that are left out. */
export function parseOptions(request: { game: GameId; options: object }): Result<Options> {
  const { allowed, defaults } = GAMES[request.game];
  const entries = Object.entries(allowed).map(
    ([option, values]) => [option, v.optional(oneOf(values), defaults[option])] as const,
  );
  const options = v.strictObject(Object.fromEntries(entries), "is not an option of this game");
  const chosen = check(v.object({ options }), request);
  return chosen.ok ? ok(chosen.value.options as Options) : chosen;
}

const continuationSchema = v.object({
  name: v.optional(name),
  seat: v.optional(oneOf(SEATS)),
  language,
  ref,
});

export type Action = v.InferOutput<typeof actionSchema>;
export type ActionOf<Type extends Action["type"]> = Extract<Action, { type: Type }>;
export type Look = v.InferOutput<typeof lookSchema>;
export type CreateBody = v.InferInput<typeof createSchema>;
export type ContinuationRequest = v.InferOutput<typeof continuationSchema>;
type CreateRequest = Omit<v.InferOutput<typeof createSchema>, "odds"> & {
  options: Options;
  odds?: Odds;
};

export const parseAction = (json: unknown): Result<Action> => check(actionSchema, json);

export function parseSocketMessage(json: unknown): Result<Action | Look> {
  return typeOf(json) === "look" ? check(lookSchema, json) : parseAction(json);
}

export const parseContinuation = (json: unknown) => check(continuationSchema, json);

export function parseCreateRequest(json: unknown): Result<CreateRequest> {
  const request = check(createSchema, json);
  if (!request.ok) return request;
  const { game, room, opponent, friendFrom } = request.value;
  if (room === null && opponent !== null) return badField("opponent", "needs a room");
  if (room !== null && friendFrom !== null)
    return badField("friendFrom", "cannot be given with a room");
  const chosen = parseOptions(request.value);
  if (!chosen.ok) return chosen;
  const options = chosen.value;
  const rules = GAMES[game].rules(options);
  if (request.value.firstMark !== 0 && rules.marks === "by-side") {
    return badField("firstMark", "must be 0 in this game");
  }
  const { odds, ...rest } = request.value;
  if (!odds) return ok({ ...rest, options });
  const names = namesOf(rules.odds);
  const name = names.find((each) => each === odds.name);
  if (!name)
    return badField(
      "odds.name",
      `must be one of this game's: ${names.join(", ") || "it has none"}`,
    );
  if (rest.start !== null) return badField("start", "cannot be given with odds");
  return ok({ ...rest, options, odds: { name, seat: odds.seat } });
}

/** The `ref` of a message, even of one that is otherwise wrong, so that its error can name it. */
export function refOf(json: unknown): string | undefined {
  return isObject(json) && "ref" in json && v.is(ref, json.ref) ? json.ref : undefined;
}
