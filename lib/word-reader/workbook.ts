// The sheets of an Excel workbook, as text. Load this with import(): its libraries are large.
import { Unzip, UnzipInflate, zipSync } from "fflate";
import readXlsxFile, { type CellValue } from "read-excel-file/universal";
import { decodeFile } from "../text/decode";
import type { ReadProblem } from "./types";

export type Worksheet = { name: string; rows: string[][] };

type Parts = Record<string, Uint8Array>;

/** Deflate expands about a thousandfold at most, so a zip bomb is stopped within a few megabytes of the limit. */
const CHUNK = 4096;
/** The library fills the whole rectangle up to the last cell that has a value. */
const MOST_CELLS = 10_000_000;
const CELL_WITH_VALUE = /<(?:\w+:)?c [^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g;
const ROW_NUMBER = /<(?:\w+:)?row [^<>]*?\br="(\d+)"/g;
const FORMULA_WITHOUT_RESULT = /<c (?![^<>]*t="str")[^<>]*><f[^<>]*>[^<]*<\/f>(<v ?\/>|<v><\/v>)?<\/c>/;
const OTHER_FORMATS = [
  ["ods", /^content\.xml$/],
  ["docx", /^word\//],
  ["numbers", /^Index(\/|\.zip$)/],
] as const;

/** The names of all parts and the bytes of the XML ones, unless those really unpack to more than `mostBytes`. */
function unpack(bytes: Uint8Array, mostBytes: number): { names: string[]; parts: Parts } | undefined {
  const chunks = new Map<string, Uint8Array[]>();
  const names: string[] = [];
  let size = 0;
  const archive = new Unzip((file) => {
    names.push(file.name);
    const own: Uint8Array[] = [];
    if (!/^xl\/.*\.(xml|rels)$/.test(file.name)) return;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      size += chunk.length;
      own.push(chunk);
      if (isLast) chunks.set(file.name, own);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += CHUNK) {
    archive.push(bytes.subarray(start, start + CHUNK), start + CHUNK >= bytes.length);
    if (size > mostBytes) return undefined;
  }
  return { names, parts: Object.fromEntries([...chunks].map(([name, own]) => [name, concatenate(own)])) };
}

function concatenate(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}

function areaOf(xml: string): number {
  let [width, height, lastRow] = [0, 0, 0];
  for (const [, letters = "", row] of xml.matchAll(CELL_WITH_VALUE)) {
    width = Math.max(
      width,
      [...letters].reduce((sum, letter) => 26 * sum + parseInt(letter, 36) - 9, 0),
    );
    height = Math.max(height, Number(row));
  }
  for (const [, row] of xml.matchAll(ROW_NUMBER)) lastRow = Math.max(lastRow, Number(row));
  return Math.max(width, 1) * Math.max(height, lastRow);
}

/** A typed `true` is stored as a boolean, and a typed `May 5` as a date. */
function textOf(cell: CellValue<string> | null): string {
  return cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? "");
}

export async function readWorkbook(bytes: Uint8Array, megabytes: number): Promise<Worksheet[] | ReadProblem> {
  try {
    const unpacked = unpack(bytes, megabytes * 2 ** 20);
    if (!unpacked) return { kind: "too-large", megabytes };
    const { names, parts } = unpacked;
    if (!names.some((name) => /^xl\/.*\.xml$/.test(name))) {
      const format = OTHER_FORMATS.find(([, part]) => names.some((name) => part.test(name)))?.[0];
      return { kind: "other-format", format: format ?? "other" };
    }
    const texts = Object.values(parts).flatMap((part) => {
      const decoded = decodeFile(part);
      return "text" in decoded ? decoded.text : [];
    });
    if (texts.reduce((sum, xml) => sum + areaOf(xml), 0) > MOST_CELLS)
      return { kind: "too-large", megabytes };
    if (texts.some((xml) => FORMULA_WITHOUT_RESULT.test(xml))) return { kind: "uncalculated" };
    // Packed again without compression, the library reads only what was measured, and starts no worker.
    const stored = zipSync(parts, { level: 0 });
    const sheets = await readXlsxFile(stored, { parseNumber: (digits) => digits, trim: false });
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(textOf)) }));
  } catch {
    return { kind: "damaged" };
  }
}
