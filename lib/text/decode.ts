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

/** `sample` is some text that shows whether `encoding` is right. */
export type Reading = { encoding: string; sample: string };

/** What Excel and Notepad save in, by the language of Windows, and what an old Mac does. */
const CODE_PAGES = [
  ...[1252, 1250, 1251, 1253, 1254, 1255, 1256, 1257, 1258, 874].map((page) => `windows-${page}`),
  ...["shift_jis", "gbk", "big5", "euc-kr", "macintosh"],
];
const SAMPLE_BYTES = 100_000;

/** How bytes that are not UTF-8 read in each usual encoding, for a person to choose from. */
export function readingsOf(bytes: Uint8Array): Reading[] {
  const isWide = bytes.includes(0);
  // Whole lines, so that no character is cut in two.
  const end = isWide || bytes.length <= SAMPLE_BYTES ? SAMPLE_BYTES : bytes.lastIndexOf(10, SAMPLE_BYTES) + 1;
  return (isWide ? ["utf-16le", "utf-16be"] : CODE_PAGES).flatMap((encoding) => {
    const decoded = decodeFile(bytes.subarray(0, end), encoding);
    if (!("text" in decoded) || markedEncoding(bytes)) return [];
    const words = decoded.text.split(/[\s,;"]+/);
    const telling = words.filter((word) => /\P{ASCII}/u.test(word));
    return { encoding, sample: (telling.length > 0 ? telling : words).slice(0, 2).join(", ").slice(0, 24) };
  });
}
