// The package's own entry zips a sheet of over 160 KB in a `blob:` worker, which the pages' policy blocks.
import { generateXlsxFileSync } from "../../node_modules/write-excel-file/modules/export/writeXlsxFileUniversal.js";
import type { TableRows } from "./spreadsheet-csv";

const [NARROWEST, WIDEST] = [8, 40];

/** A text cell has the type of text, so a spreadsheet never runs it. */
export function makeWorkbook(rows: TableRows): Promise<Blob> {
  const columns = (rows[0] ?? []).map((_, column) => {
    const longest = rows.reduce((most, row) => Math.max(most, String(row[column]).length), NARROWEST);
    return { width: Math.min(longest + 2, WIDEST) };
  });
  const cells = rows.map((row, index) =>
    row.map((value) =>
      value === "" ? null : { value, ...(index === 0 && { fontWeight: "bold" as const }) },
    ),
  );
  return generateXlsxFileSync(cells, { columns, stickyRowsCount: 1 });
}
