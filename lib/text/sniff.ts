// Files as people save them.

/** Tells UTF-16 from UTF-8 by its byte-order mark or, without one, by its zero bytes. */
export function encodingOf(bytes: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const start = bytes.subarray(0, 512);
  const zerosAt = (side: number): number =>
    start.filter((byte, index) => byte === 0 && index % 2 === side).length;
  // Spaces and line ends alone give UTF-16 many zeros, all on one side. A stray one in UTF-8 does not.
  const lead = zerosAt(1) - zerosAt(0);
  if (Math.abs(lead) < Math.max(2, start.length / 64)) return "utf-8";
  return lead > 0 ? "utf-16le" : "utf-16be";
}

/** The text of a UTF-8 or UTF-16 file, without its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}
