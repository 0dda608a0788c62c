// Game files, out and in.
import { Hono } from "hono";
import { LIMITS } from "#core/limits";
import { ok, type Result } from "#core/refusal";
import { badField } from "#core/schema";
import type { Env } from "../objects/bindings";
import { newFileObject } from "../objects/files";
import type { Rounds } from "../objects/match/downloads";
import { atMostBytes, limitByAddress, refusalResponse } from "./guards";
import { askMatch } from "./stubs";

export const records = new Hono<{ Bindings: Env }>();

const limitFiles = limitByAddress("files", "game files", "FILE_LIMIT");

records.get("/matches/:id/record", limitFiles, async (c) => {
  const rounds = parseRounds(c.req.query("round"));
  if (!rounds.ok) return refusalResponse(rounds);
  const download = await askMatch(c.env, c.req.param("id"), (match) =>
    match.download(rounds.value),
  );
  if (!download.ok) return refusalResponse(download);
  const { text, mediaType, fileName } = download.value;
  return c.body(text, 200, {
    "Content-Type": `${mediaType}; charset=utf-8`,
    "Content-Disposition": `attachment; filename="${fileName}"`,
  });
});

records.post("/records", atMostBytes(LIMITS.recordBytes), limitFiles, async (c) => {
  const bytes = await c.req.arrayBuffer();
  const read = await newFileObject(c.env).read(bytes);
  if (!read.ok) return refusalResponse(read);
  return c.json({ games: read.value.map((game) => ({ ...game, start: game.start ?? undefined })) });
});

function parseRounds(text: string | undefined): Result<Rounds> {
  if (text === undefined) return ok("latest");
  if (text === "all") return ok(text);
  if (/^[1-9]\d*$/.test(text)) return ok(Number(text));
  return badField("round", 'must be a whole number from 1, or "all"');
}
