import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

type Direction = "up" | "down";

interface Call {
  isSocket: boolean;
  readonly lost: Direction[];
  hangUp(): void;
}

/** One visitor's network: a TCP relay to the local server that can be made to fail. */
export class Relay {
  port = 0;
  origin = "";
  /** Carried so far, both ways. */
  bytes = 0;
  private isDown = false;
  private lag: (() => number) | null = null;
  private readonly calls = new Set<Call>();
  private readonly server = createServer((browser) => this.answer(browser));

  constructor(readonly serverPort: number) {}

  async open() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.port = (this.server.address() as AddressInfo).port;
    this.origin = `http://127.0.0.1:${this.port}`;
    return this;
  }

  /** Ends every connection, and refuses new ones until mended. */
  cut() {
    this.isDown = true;
    for (const call of this.calls) call.hangUp();
  }

  /** Open sockets lose what goes this way ("up", "down"), and neither end is told. */
  silence(...directions: Direction[]) {
    for (const call of this.calls) if (call.isSocket) call.lost.push(...directions);
  }

  /** Until mended, holds each piece of data for `lag()` ms. Their order is kept. */
  delay(lag: () => number) {
    this.lag = lag;
  }

  /** Lets no request through until mended, even on a connection kept alive. Open sockets stay. */
  refuse() {
    this.isDown = true;
    for (const call of this.calls) if (!call.isSocket) call.hangUp();
  }

  mend() {
    this.lag = null;
    this.isDown = false;
  }

  close() {
    this.cut();
    this.server.close();
  }

  private answer(browser: Socket) {
    if (this.isDown) return void browser.destroy();
    const server = connect(this.serverPort, "127.0.0.1");
    const call: Call = {
      isSocket: false,
      lost: [],
      hangUp: () => {
        this.calls.delete(call);
        browser.destroy();
        server.destroy();
      },
    };
    this.calls.add(call);
    const relayTo = (end: Socket) => {
      let queue: Promise<unknown> = Promise.resolve();
      return (data: Buffer) => {
        this.bytes += data.length;
        const held = this.lag && sleep(this.lag());
        queue = queue.then(() => held).then(() => end.write(data));
      };
    };
    const [up, down] = [relayTo(server), relayTo(browser)];
    browser.on("data", (data) => {
      call.isSocket ||= data.includes("Upgrade: websocket");
      if (!call.lost.includes("up")) up(data);
    });
    server.on("data", (data) => call.lost.includes("down") || down(data));
    for (const end of [browser, server]) {
      end.setNoDelay().on("error", call.hangUp).on("close", call.hangUp);
    }
  }
}
