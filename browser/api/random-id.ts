import { toBase64Url } from "@/lib/text/base64url";

/** `length` is in characters, and a multiple of 4. The default fits the protocol's `Secret`. */
export function randomId(length = 32): string {
  return toBase64Url(crypto.getRandomValues(new Uint8Array((length * 3) / 4)));
}
