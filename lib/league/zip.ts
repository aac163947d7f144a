// The chat inside a zipped export. Photos and other attachments are never unpacked.
import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  type FileEntry,
} from "@zip.js/zip.js/lib/zip-core-custom.js";

const TEXT = /\.(txt|json|html?)$/i;
const CHAT = /(^|\/)(_chat\.txt|result\.json|messages\d*\.html)$/;

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

const depthOf = ({ filename }: FileEntry): number => filename.split("/").length;

/** The files that may be the chat. An export that was attached to it lies deeper. */
async function chatEntries(bytes: Uint8Array): Promise<FileEntry[]> {
  const zip = new ZipReader(new Uint8ArrayReader(bytes), { checkSignature: true, useWebWorkers: false });
  const texts = (await zip.getEntries()).filter(
    (entry): entry is FileEntry =>
      !entry.directory && TEXT.test(entry.filename) && !entry.filename.startsWith("__MACOSX/"),
  );
  const named = texts.filter(({ filename }) => CHAT.test(filename));
  const top = named.reduce((least, entry) => Math.min(least, depthOf(entry)), Infinity);
  return named.length > 0 ? named.filter((entry) => depthOf(entry) === top) : texts;
}

/** In the order of their names, so that `messages2.html` comes before `messages10.html`. */
export async function unzipChats(
  bytes: Uint8Array,
  limit: number,
): Promise<{ files: Uint8Array[] } | { problem: "too-big" | "unreadable" }> {
  try {
    const entries = await chatEntries(bytes);
    // The library fails as soon as an entry outgrows what it declares.
    const total = entries.reduce(
      (sum, entry) => sum + Math.max(entry.compressedSize, entry.uncompressedSize),
      0,
    );
    if (total > limit) return { problem: "too-big" };
    const { compare } = new Intl.Collator("en", { numeric: true });
    const files: Uint8Array[] = [];
    for (const entry of entries.sort((a, b) => compare(a.filename, b.filename)))
      files.push(await entry.getData(new Uint8ArrayWriter()));
    return { files };
  } catch {
    return { problem: "unreadable" };
  }
}
