import { strToU8, unzipSync, zipSync } from "fflate";
import writeXlsxFile, { type SheetData } from "write-excel-file/node";

export async function workbookOf(sheets: Record<string, SheetData>): Promise<Buffer> {
  const all = Object.entries(sheets).map(([sheet, data]) => ({ sheet, data, dateFormat: "d mmm" }));
  return writeXlsxFile(all).toBuffer();
}

/** A workbook whose one sheet has these rows, as XML. */
export async function workbookOfXml(rows: string): Promise<Uint8Array> {
  const parts = unzipSync(await workbookOf({ Words: [["cat"]] }));
  const sheet = strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`);
  return zipSync({ ...parts, "xl/worksheets/sheet1.xml": sheet });
}
