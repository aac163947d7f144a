import { createHash, randomBytes } from "node:crypto";

/** 96 bits. */
export function newId(): string {
  return randomBytes(12).toString("base64url");
}

/** 192 bits. */
export function newSecret(): string {
  return randomBytes(24).toString("base64url");
}

/** A secret is random, so it needs no salt and no slow hash. */
export function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("base64url");
}
