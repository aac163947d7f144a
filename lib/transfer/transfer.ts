// A backup inside a link's fragment, which no server sees: zlib, whose checksum exposes damage, in base64url.

export const TRANSFER_PREFIX = "#t=";
/** The prefix, also as a mail program's link checker escapes it. */
export const TRANSFER_MARK = /(#|%23)t(=|%3[dD])/;
/** Chromium opens no address over 2 MiB. */
export const LINK_LIMIT = 2_000_000;

const LONGEST_SIGNATURE = 300;
const MOST_ENDINGS = 8;

export type TransferProblem = { problem: "bad-link" | "long-link" | "too-big" };
type Unpacked = { text: string } | TransferProblem;

async function transform(
  bytes: Uint8Array<ArrayBuffer>,
  through: GenericTransformStream,
  limit: number,
): Promise<Blob | undefined> {
  const reader = new Blob([bytes]).stream().pipeThrough<Uint8Array<ArrayBuffer>>(through).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size <= limit;) {
    const { value } = await reader.read();
    if (!value) return new Blob(chunks);
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return undefined;
}

export async function makeTransferCode(text: string): Promise<string> {
  const packed = await transform(new TextEncoder().encode(text), new CompressionStream("deflate"), Infinity);
  const binary = Array.from(new Uint8Array((await packed?.arrayBuffer()) ?? []), (byte) =>
    String.fromCharCode(byte),
  );
  // The closing letter keeps chat apps from trimming a final `-` or `_`.
  return `${btoa(binary.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}z`;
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

async function unpack(code: string, limit: number): Promise<Unpacked> {
  try {
    const binary = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
    const text = await (await transform(bytes, new DecompressionStream("deflate"), limit))?.text();
    return text === undefined ? { problem: "too-big" } : { text };
  } catch {
    return { problem: "bad-link" };
  }
}

/** Reads the code that the text starts with. `limit` is for the bytes that it unpacks to. */
export async function parseTransferCode(text: string, limit: number): Promise<Unpacked> {
  // Wrapping and quoting add far less than half.
  const head = text.slice(0, LINK_LIMIT * 1.5);
  const [run = ""] = head.split(/[^\w\s>-]/, 1);
  if (run.replace(/[\s>]/g, "").length > LINK_LIMIT + LONGEST_SIGNATURE) return { problem: "long-link" };
  for (const code of possibleCodes(head)) {
    const unpacked = await unpack(code, limit);
    if ("text" in unpacked || unpacked.problem === "too-big") return unpacked;
  }
  return { problem: "bad-link" };
}
