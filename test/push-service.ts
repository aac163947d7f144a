// A push service on loopback. It checks the sender's signature (RFC 8292) and decrypts as a browser does (RFC 8291).
import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  hkdfSync,
  randomBytes,
  verify,
  type ECDH,
} from "node:crypto";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import type { ReminderMessage } from "@/lib/protocol/reminders";
import { startListening } from "@/server/address";

/** For reminders that are stored and never sent. The name is reserved, so it is nobody's. */
export const NO_PUSH_SERVICE = "https://push.invalid";

export function newSubscription(origin: string) {
  const pair = createECDH("prime256v1");
  const fields = {
    endpoint: `${origin}/${randomBytes(12).toString("hex")}`,
    p256dh: pair.generateKeys("base64url"),
    auth: randomBytes(16).toString("base64url"),
  };
  return { pair, fields };
}

function decrypt(body: Buffer, pair: ECDH, auth: string): string {
  const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const info = Buffer.concat([Buffer.from("WebPush: info\0"), pair.getPublicKey(), sender]);
  const secret = hkdfSync("sha256", pair.computeSecret(sender), Buffer.from(auth, "base64url"), info, 32);
  const derive = (name: string, bytes: number) =>
    Buffer.from(hkdfSync("sha256", Buffer.from(secret), salt, `Content-Encoding: ${name}\0`, bytes));
  const cipher = createDecipheriv("aes-128-gcm", derive("aes128gcm", 16), derive("nonce", 12));
  cipher.setAuthTag(sealed.subarray(-16));
  const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
  return padded.subarray(0, padded.lastIndexOf(2)).toString();
}

function isSigned(authorization: string, serverKey: string, origin: string): boolean {
  const [, signed = "", claims = "", signature = ""] =
    /t=([\w-]+\.([\w-]+))\.([\w-]+)/.exec(authorization) ?? [];
  const point = Buffer.from(serverKey, "base64url");
  const [x, y] = [point.subarray(1, 33).toString("base64url"), point.subarray(33).toString("base64url")];
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  return (
    verify(
      "sha256",
      Buffer.from(signed),
      { key, dsaEncoding: "ieee-p1363" },
      Buffer.from(signature, "base64url"),
    ) && JSON.parse(Buffer.from(claims, "base64url").toString()).aud === origin
  );
}

/** Set `answer` and `location` to change how the service responds. */
export type Subscription = ReturnType<typeof newSubscription> & {
  serverKey: string;
  answer: number | "nothing";
  location: string;
  requests: number;
  keepSeconds: number;
  messages: ReminderMessage[];
};

export async function startPushService() {
  const subscriptions = new Map<string, Subscription>();
  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    const to = subscriptions.get(origin + request.url);
    if (!to) return response.writeHead(404).end();
    to.requests++;
    if (!isSigned(request.headers.authorization ?? "", to.serverKey, origin))
      return response.writeHead(403).end();
    if (to.answer === "nothing") return;
    if (to.answer === 201) {
      to.messages.push(JSON.parse(decrypt(body, to.pair, to.fields.auth)));
      to.keepSeconds = Number(request.headers.ttl);
    }
    response.writeHead(to.answer, { location: to.location }).end();
  });
  const origin: string = await startListening(server, 0, "127.0.0.1");

  function subscribe(serverKey: string): Subscription {
    const subscription = {
      ...newSubscription(origin),
      serverKey,
      answer: 201,
      location: origin,
      requests: 0,
      keepSeconds: 0,
      messages: [],
    };
    subscriptions.set(subscription.fields.endpoint, subscription);
    return subscription;
  }
  return { origin, subscribe, stop: () => server.close().closeAllConnections() };
}

export type PushService = Awaited<ReturnType<typeof startPushService>>;
