// What crosses the wire. The browser imports only the types, so valibot stays out of its bundle.
import * as v from "valibot";
import { GAMES, type GameId } from "./games/registry";
import type { Game, Options } from "./games/rules";
import { LIMITS } from "./limits";
import type { Outcome, Score, Seat } from "./match/match";
import { cleanName, isNameTooLong } from "./match/name";
import { ok, type Refusal, type Result, refuse } from "./refusal";

const name = v.pipe(
  v.nullish(v.string("must be text"), ""),
  v.transform(cleanName),
  v.check((text) => !isNameTooLong(text), `must be at most ${LIMITS.nameCodePoints} characters`),
);

const wholeNumber = (least: number) =>
  v.pipe(
    v.number("must be a number"),
    v.safeInteger("must be a whole number"),
    v.minValue(least, `must be at least ${least}`),
  );

const oneOf = <const Value extends string | number>(values: readonly Value[]) =>
  v.picklist(values, `must be one of ${values.join(", ")}`);

const turn = wholeNumber(0);
const move = v.string("must be text");
const ref = v.optional(
  v.pipe(
    v.string("must be text"),
    v.maxLength(LIMITS.refLength, `must be at most ${LIMITS.refLength} characters`),
  ),
);

const actionSchemas = [
  v.object({ type: v.literal("join"), name, ref }),
  v.object({ type: v.literal("move"), move, turn, ref }),
  v.object({ type: v.literal("resign"), round: wholeNumber(0), turn: v.optional(turn), ref }),
];
const actionTypes = actionSchemas.map((schema) => schema.entries.type.literal);
const actionSchema = v.variant("type", actionSchemas, `must be one of ${actionTypes.join(", ")}`);

const createSchema = v.object({
  game: oneOf(Object.keys(GAMES) as GameId[]),
  options: v.nullish(v.custom<object>(isObject, "must be an object"), {}),
  name,
  first: v.nullish(oneOf(["host", "guest", "random"]), "host"),
  clock: v.optional(v.null("must be null: matches are untimed")),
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
  return v.object({ options: v.strictObject(Object.fromEntries(entries)) });
}

export type Action = v.InferOutput<typeof actionSchema>;
export type CreateBody = v.InferInput<typeof createSchema>;
export type CreateRequest = v.InferOutput<typeof createSchema> & { options: Options };

export interface View {
  readonly id: string;
  readonly game: GameId;
  readonly options: Options;
  readonly you: Seat | null;
  readonly seats: readonly [SeatView, SeatView | null];
  readonly marks: readonly [0 | 1, 0 | 1];
  readonly round: number;
  readonly firstSeat: Seat;
  readonly turn: number;
  readonly start: string | null;
  readonly moves: readonly string[];
  readonly position: string;
  readonly toMove: Seat | null;
  readonly outcome: Outcome | null;
  readonly score: Score;
  readonly offer: null;
  readonly clock: null;
  readonly chat: readonly never[];
}

export interface SeatView {
  readonly name: string;
  readonly online: boolean;
}

/** By seat. */
export type Presence = readonly [boolean, boolean];

export type ServerMessage =
  | { readonly type: "view"; readonly view: View }
  | { readonly type: "moved"; readonly move: string; readonly turn: number }
  | { readonly type: "presence"; readonly online: Presence }
  | { readonly type: "ack"; readonly ref: string }
  | { readonly type: "error"; readonly error: Refusal; readonly ref?: string };

/** The JSON value of a text, or undefined if it has none. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export const parseAction = (json: unknown): Result<Action> => check(actionSchema, json);

export function parseCreateRequest(json: unknown): Result<CreateRequest> {
  const request = check(createSchema, json);
  if (!request.ok) return request;
  const chosen = check(optionsSchema(GAMES[request.value.game]), request.value);
  return chosen.ok ? ok({ ...request.value, options: chosen.value.options as Options }) : chosen;
}

/** The `ref` of a message, even of one that is otherwise wrong, so that its error can name it. */
export function refOf(json: unknown): string | undefined {
  return isObject(json) && "ref" in json && v.is(ref, json.ref) ? json.ref : undefined;
}

function isObject(json: unknown): json is object {
  return typeof json === "object" && json !== null && !Array.isArray(json);
}

function check<Schema extends v.GenericSchema>(
  schema: Schema,
  json: unknown,
): Result<v.InferOutput<Schema>> {
  if (!isObject(json)) return refuse("bad-request", "The request must be a JSON object.");
  const parsed = v.safeParse(schema, json, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);

  const [issue] = parsed.issues;
  const field = v.getDotPath(issue) ?? "";
  let fault = issue.message;
  if (issue.type === "object") fault = "is missing";
  if (issue.type === "strict_object") fault = "is not an option of this game";
  return refuse("bad-request", `"${field}" ${fault}.`, { field });
}
