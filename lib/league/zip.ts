// The chat inside a zipped export. Photos and other attachments are never unpacked.
import { unzipSync, type UnzipFileInfo } from "fflate";

const SMALLEST_ENTRY = 46;
const TEXT = /\.(txt|json|html?)$/i;
const CHAT = /(^|\/)(_chat\.txt|result\.json|messages\d*\.html)$/;

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

const depthOf = ({ name }: UnzipFileInfo): number => name.split("/").length;

/** The files that may be the chat. An export that was attached to it lies deeper. */
function chatEntries(bytes: Uint8Array): UnzipFileInfo[] {
  const texts: UnzipFileInfo[] = [];
  let entries = 0;
  unzipSync(bytes, {
    filter(entry) {
      // A damaged directory can claim billions of entries.
      if (++entries > bytes.length / SMALLEST_ENTRY)
        throw new RangeError("More entries than fit in the zip.");
      if (TEXT.test(entry.name) && !entry.name.startsWith("__MACOSX/")) texts.push(entry);
      return false;
    },
  });
  const named = texts.filter(({ name }) => CHAT.test(name));
  const top = named.reduce((least, entry) => Math.min(least, depthOf(entry)), Infinity);
  return named.length > 0 ? named.filter((entry) => depthOf(entry) === top) : texts;
}

/** In the order of their names, so that `messages2.html` comes before `messages10.html`. */
export function unzipChats(
  bytes: Uint8Array,
  limit: number,
): { files: Uint8Array[] } | { problem: "too-big" | "unreadable" } {
  try {
    const entries = chatEntries(bytes);
    // The library unpacks no more than an entry declares.
    const total = entries.reduce((sum, { size, originalSize }) => sum + Math.max(size, originalSize), 0);
    if (total > limit) return { problem: "too-big" };
    const names = new Set(entries.map(({ name }) => name));
    const files = unzipSync(bytes, { filter: ({ name }) => names.has(name) });
    const ordered = [...names].sort(new Intl.Collator("en", { numeric: true }).compare);
    return { files: ordered.flatMap((name) => files[name] ?? []) };
  } catch {
    return { problem: "unreadable" };
  }
}
