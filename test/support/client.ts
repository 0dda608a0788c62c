import assert from "node:assert/strict";

let visitors = 0;

/**
 * One browser's worth of the API, over any `fetch`. Each has its own cookie, and its own
 * address so that no test spends another's allowance of new matches.
 */
export class Client {
  cookie = "";
  id = "";
  address = `2001:db8::${(++visitors).toString(16)}`;

  constructor(
    private readonly fetch,
    private readonly origin = "https://play.example",
  ) {}

  send(method, path, body?, headers = {}) {
    return this.fetch(this.origin + path, {
      method,
      headers: { Cookie: this.cookie, "CF-Connecting-IP": this.address, ...headers },
      body: typeof body === "object" ? JSON.stringify(body) : body,
    });
  }

  async json(method, path, body?, headers?) {
    const response = await this.send(method, path, body, headers);
    this.cookie = response.headers.get("Set-Cookie")?.split(";")[0] ?? this.cookie;
    return { status: response.status, headers: response.headers, body: await response.json() };
  }

  async identify() {
    this.id = (await this.json("POST", "/api/me")).body.id;
    return this;
  }

  async create(request) {
    const { status, body } = await this.json("POST", "/api/matches", request);
    assert.equal(status, 201, JSON.stringify(body));
    return body;
  }

  async view(id) {
    return (await this.json("GET", `/api/matches/${id}`)).body;
  }

  async list() {
    return (await this.json("GET", "/api/me/matches")).body.matches;
  }

  redeem(key) {
    return this.json("POST", "/api/me/redeem", { key });
  }

  act(id, action) {
    return this.json("POST", `/api/matches/${id}/actions`, action);
  }

  /** Resolves once the socket's first view, kept as `view`, has arrived. */
  async connect(id, query = "") {
    const response = await this.upgrade(id, query);
    assert.equal(response.status, 101);
    const socket = new Socket(response.webSocket);
    const first = await socket.next();
    assert.equal(first.type, "view");
    return Object.assign(socket, { view: first.view });
  }

  upgrade(id, query = "", headers = {}) {
    const path = `/api/matches/${id}/socket${query}`;
    return this.send("GET", path, undefined, { Upgrade: "websocket", ...headers });
  }
}

class Socket {
  closed;
  /** Kept apart from the other messages, since a timer sends some of them. */
  readonly presences = [];
  private readonly inbox = [];
  private wake = () => {};

  constructor(private readonly socket) {
    socket.addEventListener("message", ({ data }) => {
      const message = data === "pong" ? data : JSON.parse(data);
      (message.type === "presence" ? this.presences : this.inbox).push(message);
      this.wake();
    });
    this.closed = new Promise((resolve) => {
      socket.addEventListener("close", ({ code }) => resolve(code));
    });
    socket.accept();
  }

  send(message) {
    const isRaw = typeof message === "string" || message instanceof Uint8Array;
    this.socket.send(isRaw ? message : JSON.stringify(message));
  }

  async next() {
    while (this.inbox.length === 0) await new Promise((resolve) => (this.wake = resolve));
    return this.inbox.shift();
  }

  /** Sends a message and returns the next to arrive. */
  ask(message) {
    this.send(message);
    return this.next();
  }

  /** All that has been sent to this socket so far: the answer to a ping comes after it. */
  async drain() {
    const messages = [];
    for (let message = await this.ask("ping"); message !== "pong"; message = await this.next()) {
      messages.push(message);
    }
    return messages;
  }

  close(code?) {
    this.socket.close(code);
  }
}

/** A match with both seats filled, by new players. */
export async function seatTwo(newPlayer, request = {}) {
  const [host, guest] = [await newPlayer(), await newPlayer()];
  const { id } = await host.create({ game: "caro", name: "Lan", ...request });
  await guest.act(id, { type: "join", name: "Minh" });
  return { id, host, guest };
}

/** "409 stale" for a refusal, and the bare status otherwise. */
export const verdict = ({ status, body }) => `${status} ${body.error?.code ?? ""}`.trim();
