// Text inside a link's fragment, which no server sees: zlib, whose checksum exposes damage, in base64url.
import { toBase64Url } from "./base64url";

/** Chromium opens no address over 2 MiB. */
export const LINK_LIMIT = 2_000_000;

const LONGEST_SIGNATURE = 300;
const MOST_ENDINGS = 8;

export type LinkProblem = { problem: "bad-link" | "long-link" | "too-big" };
/** `code` is without its closing letter, and without what stood around it. */
type Unpacked = { text: string; code: string } | LinkProblem;

/** The byte that scrambles each place. */
type Mask = (index: number) => number;

const UNMASKED: Mask = () => 0;

async function transform(
  bytes: Uint8Array<ArrayBuffer>,
  through: GenericTransformStream,
  limit: number,
): Promise<Uint8Array | undefined> {
  // No Blob, as each use of one waits for another of the browser's processes.
  const source = new ReadableStream({ start: (stream) => (stream.enqueue(bytes), stream.close()) });
  const reader = source.pipeThrough<Uint8Array>(through).getReader();
  const chunks: [offset: number, chunk: Uint8Array][] = [];
  for (let size = 0; size <= limit;) {
    const { value } = await reader.read();
    if (!value) {
      const all = new Uint8Array(size);
      for (const [offset, chunk] of chunks) all.set(chunk, offset);
      return all;
    }
    chunks.push([size, value]);
    size += value.length;
  }
  await reader.cancel();
  return undefined;
}

export async function makeLinkCode(text: string, mask = UNMASKED): Promise<string> {
  const packed = await transform(new TextEncoder().encode(text), new CompressionStream("deflate"), Infinity);
  const bytes = new Uint8Array(packed ?? []).map((byte, index) => byte ^ mask(index));
  // The closing letter keeps chat apps from trimming a final `-` or `_`.
  return `${toBase64Url(bytes)}z`;
}

/**
 * The ways to read what follows the prefix. Mail programs wrap and quote a long link, and add a signature, so the
 * code may end at any closing letter near the end of its first piece or its last. The checksum tells which.
 */
function possibleCodes(text: string): string[] {
  const spaced = text.replace(/%(20|0a|0d)/gi, " ").replace(/\n[> ]+/g, " ");
  const [run = ""] = spaced.trim().split(/[^\w\s-]/, 1);
  const pieces = run.split(/\s+/);
  const codes = [pieces[0] ?? "", pieces.join("")].flatMap((code) => {
    const start = Math.max(0, code.length - LONGEST_SIGNATURE);
    const ends = [...code.slice(start).matchAll(/z/g)].map(({ index }) => start + index);
    return ends
      .reverse()
      .slice(0, MOST_ENDINGS)
      .map((end) => code.slice(0, end));
  });
  return [...new Set(codes)];
}

async function unpack(code: string, limit: number, mask: Mask): Promise<Unpacked> {
  try {
    const binary = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index) ^ mask(index));
    const unpacked = await transform(bytes, new DecompressionStream("deflate"), limit);
    return unpacked ? { text: new TextDecoder().decode(unpacked), code } : { problem: "too-big" };
  } catch {
    return { problem: "bad-link" };
  }
}

/** Reads the code that the text starts with. `limit` is for the bytes that it unpacks to. */
export async function parseLinkCode(text: string, limit: number, mask = UNMASKED): Promise<Unpacked> {
  // Wrapping and quoting add far less than half.
  const head = text.slice(0, LINK_LIMIT * 1.5);
  const [run = ""] = head.split(/[^\w\s>-]/, 1);
  if (run.replace(/[\s>]/g, "").length > LINK_LIMIT + LONGEST_SIGNATURE) return { problem: "long-link" };
  for (const code of possibleCodes(head)) {
    const unpacked = await unpack(code, limit, mask);
    if ("text" in unpacked || unpacked.problem === "too-big") return unpacked;
  }
  return { problem: "bad-link" };
}
