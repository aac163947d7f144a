// A backup inside a link's fragment, which no server sees: zlib, whose checksum exposes damage, in base64url.

export const TRANSFER_PREFIX = "#t=";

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

export async function parseTransferCode(
  code: string,
  limit: number,
): Promise<{ text: string } | { problem: "bad-link" | "too-big" }> {
  if (!/^[\w-]{8,}z$/.test(code)) return { problem: "bad-link" };
  try {
    const binary = atob(code.slice(0, -1).replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const text = await (await transform(bytes, new DecompressionStream("deflate"), limit))?.text();
    return text === undefined ? { problem: "too-big" } : { text };
  } catch {
    return { problem: "bad-link" };
  }
}
