import { createECDH, createPublicKey, randomBytes, verify } from "node:crypto";
import ece from "http_ece";
import type { PushMessage } from "#core/match/notices";
import type { Runtime } from "./runtime";

/** The far end of a push subscription. It shares no code with the Worker's sending. */
export class Phone {
  private readonly privateKey = createECDH("prime256v1");
  readonly subscription;

  constructor(service = "https://fcm.googleapis.com/fcm/send/") {
    const keys = {
      p256dh: this.privateKey.generateKeys("base64url"),
      auth: randomBytes(16).toString("base64url"),
    };
    this.subscription = { endpoint: service + randomBytes(9).toString("hex"), keys };
  }

  requests(runtime: Runtime) {
    return runtime.sent.filter(({ url }) => url === this.subscription.endpoint);
  }

  messages(runtime: Runtime): PushMessage[] {
    const { privateKey, subscription } = this;
    const keys = { version: "aes128gcm", privateKey, authSecret: subscription.keys.auth };
    return this.requests(runtime).map(({ body }) => JSON.parse(String(ece.decrypt(body, keys))));
  }
}

/** The claims of a VAPID header, or null unless it is signed by `siteKey`. */
export function claimsOf(authorization: string, siteKey: string): unknown {
  const [, signed = "", signature = "", key] =
    authorization.match(/^vapid t=(.+)\.(.+), k=(.+)$/) ?? [];
  const point = Buffer.from(siteKey, "base64url");
  const [x, y] = [1, 33].map((at) => point.toString("base64url", at, at + 32));
  const publicKey = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const checking = { key: publicKey, dsaEncoding: "ieee-p1363" } as const;
  const isSound = verify(
    "sha256",
    Buffer.from(signed),
    checking,
    Buffer.from(signature, "base64url"),
  );
  return isSound && key === siteKey
    ? JSON.parse(Buffer.from(signed.split(".")[1] ?? "", "base64url").toString())
    : null;
}
