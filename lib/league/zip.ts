// The chat inside a zipped export. Photos and other attachments are never unpacked.
import { unzipSync, ZipPassThrough, type UnzipFileInfo } from "fflate";

const TEXT = /\.(txt|json|html?)$/i;
const CHAT = /(^|\/)(_chat\.txt|result\.json|messages\d*\.html)$/;
/** The start of a file's record in the zip's directory, and where in the record its CRC-32 is. */
const RECORD_SIGNATURE = 0x02014b50;
const CHECKSUM_OFFSET = 16;

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

function listFiles(zip: Uint8Array): UnzipFileInfo[] {
  const files: UnzipFileInfo[] = [];
  unzipSync(zip, {
    filter(file) {
      files.push(file);
      return false;
    },
  });
  return files;
}

const depthOf = ({ name }: UnzipFileInfo): number => name.split("/").length;

/** The files that may be the chat. An export that was attached to it lies deeper. */
function chatFiles(files: readonly UnzipFileInfo[]): UnzipFileInfo[] {
  const texts = files.filter(({ name }) => TEXT.test(name) && !name.startsWith("__MACOSX/"));
  const named = texts.filter(({ name }) => CHAT.test(name));
  const top = named.reduce((least, file) => Math.min(least, depthOf(file)), Infinity);
  return named.length > 0 ? named.filter((file) => depthOf(file) === top) : texts;
}

/** fflate neither checks nor reports checksums, so they are read from the directory at the end of the zip. */
function storedChecksums(zip: Uint8Array, fileCount: number): Set<number> {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.byteLength);
  const checksums: number[] = [];
  for (let at = zip.length - CHECKSUM_OFFSET - 4; at >= 0 && checksums.length < fileCount; at--)
    if (view.getUint32(at, true) === RECORD_SIGNATURE)
      checksums.push(view.getInt32(at + CHECKSUM_OFFSET, true));
  return new Set(checksums);
}

function checksumOf(bytes: Uint8Array): number {
  const stream = new ZipPassThrough("");
  stream.ondata = () => {};
  stream.push(bytes, true);
  return stream.crc;
}

/** In the order of their names, so that `messages2.html` comes before `messages10.html`. */
export function unzipChats(
  zip: Uint8Array,
  limit: number,
): { files: Uint8Array[] } | { problem: "too-big" | "unreadable" } {
  try {
    const listed = listFiles(zip);
    const { compare } = new Intl.Collator("en", { numeric: true });
    const chats = chatFiles(listed).sort((a, b) => compare(a.name, b.name));
    // fflate keeps no more of a file than the size that the zip declares.
    const total = chats.reduce((sum, { size, originalSize }) => sum + Math.max(size, originalSize), 0);
    if (total > limit) return { problem: "too-big" };
    const names = new Set(chats.map(({ name }) => name));
    const unpacked = unzipSync(zip, { filter: ({ name }) => names.has(name) });
    const checksums = storedChecksums(zip, listed.length);
    const files = chats.flatMap(({ name, originalSize }) => {
      const bytes = unpacked[name];
      return bytes?.length === originalSize && checksums.has(checksumOf(bytes)) ? [bytes] : [];
    });
    return files.length === chats.length ? { files } : { problem: "unreadable" };
  } catch {
    return { problem: "unreadable" };
  }
}
