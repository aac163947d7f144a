// Writes CSV in which a spreadsheet never runs a cell as a formula.

export type TableRows = readonly (readonly (string | number)[])[];

/** The apostrophe keeps a spreadsheet from running a formula, also where it splits cells at semicolons. */
function textCell(text: string): string {
  const guarded = text.replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;\s]/.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}

/** With a byte-order mark, without which Excel does not read UTF-8. */
export function makeSpreadsheetCsv(rows: TableRows): string {
  return `\ufeff${rows.map((row) => `${row.map((cell) => textCell(String(cell))).join(",")}\r\n`).join("")}`;
}
