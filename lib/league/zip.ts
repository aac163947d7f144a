// The chat inside a zipped export. Photos and other attachments are never unpacked.
import { Unzip, UnzipInflate, unzipSync } from "fflate";

/** Small, because deflate can grow a thousandfold before the size is checked again. */
const CHUNK = 16_384;

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

/** The declared size of each file that may be the chat. */
function chatSizes(bytes: Uint8Array): Map<string, number> {
  const texts: [string, number][] = [];
  let entries = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      // A damaged directory can claim billions of entries.
      if (++entries > bytes.length / 46) throw new RangeError("More entries than fit in the zip.");
      if (/\.(txt|json)$/i.test(name) && !name.startsWith("__MACOSX/")) texts.push([name, originalSize]);
      return false;
    },
  });
  const named = texts.filter(([name]) => /(^|\/)(_chat\.txt|result\.json)$/.test(name));
  return new Map(named.length > 0 ? named : texts);
}

export function unzipChats(
  bytes: Uint8Array,
  limit: number,
): { files: Uint8Array[] } | { problem: "too-big" | "unreadable" } {
  try {
    const sizes = chatSizes(bytes);
    if ([...sizes.values()].reduce((total, size) => total + size, 0) > limit) return { problem: "too-big" };
    const files: Uint8Array[] = [];
    const waiting = new Map(sizes);
    const unzip = new Unzip((file) => {
      const size = waiting.get(file.name);
      if (size === undefined) return;
      waiting.delete(file.name);
      const content = new Uint8Array(size);
      let filled = 0;
      file.ondata = (error, chunk, isLast) => {
        if (error) throw error;
        // Throws as soon as a file outgrows its declared size.
        content.set(chunk, filled);
        filled += chunk.length;
        if (isLast && filled === size) files.push(content);
      };
      file.start();
    });
    unzip.register(UnzipInflate);
    for (let at = 0; at < bytes.length && files.length < sizes.size; at += CHUNK)
      unzip.push(bytes.subarray(at, at + CHUNK), at + CHUNK >= bytes.length);
    return files.length === sizes.size ? { files } : { problem: "unreadable" };
  } catch {
    return { problem: "unreadable" };
  }
}
