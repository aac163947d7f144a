// A file's bytes as text or as sheets, by what they are and not by the file's name.
import { decodeFile } from "../text/decode";
import { MOST_FILE_MEGABYTES, type ReadProblem } from "./types";
import type { Worksheet } from "./workbook";

export type OpenOptions = { encoding?: string; mostMegabytes?: number };
export type OpenedFile = { text: string } | { sheets: Worksheet[] } | { problem: ReadProblem };

export async function openFile(bytes: Uint8Array, options: OpenOptions): Promise<OpenedFile> {
  const megabytes = options.mostMegabytes ?? MOST_FILE_MEGABYTES;
  if (bytes.length > megabytes * 2 ** 20) return { problem: { kind: "too-large", megabytes } };
  const start = String.fromCharCode(...bytes.subarray(0, 5));
  if (start.startsWith("PK\x03\x04")) {
    const sheets = await (await import("./workbook")).readWorkbook(bytes, megabytes);
    return Array.isArray(sheets) ? { sheets } : { problem: sheets };
  }
  // An old Word file and a workbook with a password start the same way.
  if (start.startsWith("\xd0\xcf\x11\xe0")) return { problem: { kind: "other-format", format: "xls" } };
  if (/^(%PDF|\x1f\x8b|\{\\rtf|\x89PNG|\xff\xd8\xff)/.test(start))
    return { problem: { kind: "other-format", format: "other" } };
  const decoded = decodeFile(bytes, options.encoding);
  return "text" in decoded ? decoded : { problem: { kind: "undecodable", encoding: decoded.undecodable } };
}
