// The sheets of an Excel workbook, as text. Load this with import(): its libraries are large.
import { strToU8, Unzip, UnzipInflate, zipSync } from "fflate";
import readXlsxFile, { type CellValue } from "read-excel-file/universal";
import { decodeFile } from "../text/decode";
import type { ReadProblem } from "./types";

export type Worksheet = { name: string; rows: string[][]; isHidden: boolean };

type Parts = Record<string, Uint8Array>;

/** Deflate expands about a thousandfold at most, so a zip bomb is stopped within a few megabytes of the limit. */
const CHUNK = 4096;
/** The library fills the whole rectangle up to the last cell that has a value. */
const MOST_CELLS = 10_000_000;
const CELL_WITH_VALUE = /<(?:\w+:)?c [^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g;
const ROW_NUMBER = /<(?:\w+:)?row [^<>]*?\br="(\d+)"/g;
/** A formula that was never calculated. */
const NO_RESULT = /<c (?![^<>]*t="str")[^<>]*><f[^<>]*>[^<]*<\/f>(<v ?\/>|<v><\/v>)?<\/c>/;
const SHEET = /<(?:\w+:)?sheet [^<>]*>(?:<\/(?:\w+:)?sheet>)?/g;
const TARGET = / Target="(?:\/xl\/)?(.*?)"/;
const OTHER_FORMATS = [
  ["ods", /^content\.xml$/],
  ["docx", /^word\//],
  ["numbers", /^Index(\/|\.zip$)/],
] as const;

/** The names of all parts and the bytes of the XML ones, unless those really unpack to more than `mostBytes`. */
async function unpack(bytes: Uint8Array, mostBytes: number): Promise<[string[], Parts] | undefined> {
  const blobs = new Map<string, Blob>();
  const names: string[] = [];
  let size = 0;
  const archive = new Unzip((file) => {
    names.push(file.name);
    const own: BlobPart[] = [];
    if (!/^xl\/.*\.(xml|rels)$/.test(file.name)) return;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      size += chunk.length;
      own.push(chunk as BlobPart);
      if (isLast) blobs.set(file.name, new Blob(own));
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += CHUNK) {
    archive.push(bytes.subarray(start, start + CHUNK), start + CHUNK >= bytes.length);
    if (size > mostBytes) return undefined;
  }
  const parts: Parts = {};
  for (const [name, blob] of blobs) parts[name] = new Uint8Array(await blob.arrayBuffer());
  return [names, parts];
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

/** A typed `true` is stored as a boolean, and `May 5` as a date. A date out of range shows as in a spreadsheet. */
const textsOf = (row: (CellValue<string> | null)[]): string[] =>
  row.map((cell) => (cell instanceof Date ? (cell.toJSON()?.slice(0, 10) ?? "###") : String(cell ?? "")));

function xmlOf(part: Uint8Array = new Uint8Array()): string {
  const decoded = decodeFile(part);
  return "text" in decoded ? decoded.text : "";
}

/** Takes out the tabs that hold a chart, on which the library fails. Returns each other tab's XML, unless hidden. */
function keepSheets(parts: Parts): (string | undefined)[] {
  const links = xmlOf(parts["xl/_rels/workbook.xml.rels"]).match(/<[^<>]*\/worksheet"[^<>]*>/g) ?? [];
  const paths = new Map(links.map((link) => [/ Id="(.*?)"/.exec(link)?.[1], TARGET.exec(link)?.[1]]));
  const texts = new Map([...new Set(paths.values())].map((path) => [path, xmlOf(parts[`xl/${path}`])]));
  const shown: (string | undefined)[] = [];
  const workbook = xmlOf(parts["xl/workbook.xml"]).replace(SHEET, (tag) => {
    const path = paths.get(/:id="(.*?)"/.exec(tag)?.[1]);
    if (path) shown.push(/state="(hidden|veryHidden)"/.test(tag) ? undefined : texts.get(path));
    return path ? tag : "";
  });
  parts["xl/workbook.xml"] = strToU8(workbook);
  return shown;
}

export async function readWorkbook(bytes: Uint8Array, megabytes: number): Promise<Worksheet[] | ReadProblem> {
  try {
    const unpacked = await unpack(bytes, megabytes * 2 ** 20);
    if (!unpacked) return { kind: "too-large", megabytes };
    const [names, parts] = unpacked;
    if (!names.some((name) => /^xl\/.*\.xml$/.test(name))) {
      const format = OTHER_FORMATS.find(([, part]) => names.some((name) => part.test(name)))?.[0];
      return { kind: "other-format", format: format ?? "other" };
    }
    const cells = Object.values(parts).reduce((sum, part) => sum + areaOf(xmlOf(part)), 0);
    if (cells > MOST_CELLS) return { kind: "too-large", megabytes };
    const shown = keepSheets(parts);
    if ([...new Set(shown)].some((xml = "") => NO_RESULT.test(xml))) return { kind: "uncalculated" };
    // Packed again without compression, the library reads only what was measured, and starts no worker.
    const sheets = await readXlsxFile(zipSync(parts, { level: 0 }), { parseNumber: String, trim: false });
    return sheets.map(({ sheet: name, data }, at) => ({
      name,
      rows: data.map(textsOf),
      isHidden: !shown[at],
    }));
  } catch {
    return { kind: "damaged" };
  }
}
