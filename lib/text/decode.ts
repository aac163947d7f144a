// The one place where the bytes of a file become text.
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-browser.js";

export type Decoded = { text: string } | { undecodable: string };

/**
 * Decodes by the byte-order mark, else by `encoding`. A failure names the encoding that was tried. A NUL character
 * counts as a failure, since that is how UTF-16 without its mark, or a picture, reads in UTF-8.
 */
export function decodeFile(bytes: Uint8Array, encoding = "utf-8"): Decoded {
  const chosen = getBOMEncoding(bytes) ?? encoding;
  try {
    const text = new TextDecoder(chosen, { fatal: true }).decode(bytes);
    return text.includes("\0") ? { undecodable: chosen } : { text };
  } catch {
    return { undecodable: chosen };
  }
}

/** The encoding that a byte-order mark names, if the bytes start with one. */
export function markedEncoding(bytes: Uint8Array): string | undefined {
  return getBOMEncoding(bytes) ?? undefined;
}

export function isEncoding(name: string): boolean {
  return "text" in decodeFile(new Uint8Array(), name);
}
