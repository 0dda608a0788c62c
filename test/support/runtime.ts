// The bundle that a deployment would upload, run by miniflare with its storage on disk. Its days
// can be hurried, and whatever it sends out is caught here.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Miniflare, Response } from "miniflare";
import { unstable_getMiniflareWorkerOptions } from "wrangler";
import { ROOT } from "../../scripts/tools.js";

/** Around the bundle: it moves `Date.now`, and rings the alarms that have come due by that. */
const entryAt = (skippedMs) => `
  import app, * as objects from "./bundle.js";
  const { now } = Date;
  let skippedMs = ${skippedMs};
  Date.now = () => now() + skippedMs;

  const hurried = (Base) => class extends Base {
    async ringIfDue() {
      const due = await this.ctx.storage.getAlarm();
      if (due === null || due > Date.now()) return;
      await this.ctx.storage.deleteAlarm();
      await this.alarm();
    }
  };
  export const MatchObject = hurried(objects.MatchObject);
  export const PlayerObject = class extends hurried(objects.PlayerObject) {
    calls = [];
    hear(...values) {
      this.calls.push(super.hear(...values));
      return this.calls.at(-1);
    }
    async finish() {
      await Promise.allSettled(this.calls);
    }
  };
  export const PushKeysObject = objects.PushKeysObject;

  export default {
    async fetch(request, env, ctx) {
      if (!request.url.endsWith("/api/skip")) return app.fetch(request, env, ctx);
      const { ms, matches = [], players = [] } = await request.json();
      for (const id of players) await env.PLAYERS.getByName(id).finish();
      skippedMs += ms;
      for (const id of matches) await env.MATCHES.getByName(id).ringIfDue();
      for (const id of players) await env.PLAYERS.getByName(id).ringIfDue();
      return new Response();
    },
  };`;

export class Runtime {
  port = 0;
  /** Every request that the Worker has sent out. */
  readonly sent = [];
  /** The answers to give to the next ones; after those, 201. */
  readonly answers = [];
  private skippedMs = 0;
  private miniflare;
  private readonly storage = mkdtempSync(join(tmpdir(), "your-move-"));

  async start(assets = join(ROOT, "dist")) {
    const { workerOptions } = unstable_getMiniflareWorkerOptions(join(ROOT, "wrangler.toml"));
    const module = (name, contents) => ({ type: "ESModule", path: join(ROOT, name), contents });
    this.miniflare = new Miniflare({
      ...workerOptions,
      assets: { ...workerOptions.assets, directory: assets },
      cf: false,
      port: this.port,
      modulesRoot: ROOT,
      modules: [
        module("entry.js", entryAt(this.skippedMs)),
        module("bundle.js", readFileSync(join(ROOT, ".wrangler/bundle/index.js"), "utf8")),
      ],
      defaultPersistRoot: this.storage,
      outboundService: async (request) => {
        const body = Buffer.from(await request.arrayBuffer());
        this.sent.push({ url: request.url, headers: Object.fromEntries(request.headers), body });
        return new Response(null, this.answers.shift() ?? { status: 201 });
      },
    });
    this.port = Number((await this.miniflare.ready).port);
    return this;
  }

  fetch = (url, init) => this.miniflare.dispatchFetch(url, init);

  /** Lets the named `players` finish pushing and time pass, then rings them and the `matches`. */
  async skip(ms, ringing = {}) {
    this.skippedMs += ms;
    const body = JSON.stringify({ ms, ...ringing });
    const response = await this.fetch("http://localhost/api/skip", { method: "POST", body });
    if (!response.ok) throw new Error(await response.text());
  }

  async restart(assets?) {
    await this.miniflare.dispose();
    await this.start(assets);
  }

  async stop() {
    await this.miniflare.dispose();
    rmSync(this.storage, { recursive: true, force: true });
  }
}
