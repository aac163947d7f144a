// The rows of a list or a table, as the CSV library reads them.
import Papa from "papaparse";

export type Row = string[];

/** `runaway` is the line on which a quote opens that is not closed properly, and so takes in later lines. */
type OnRow = (row: Row, runaway?: number) => void;

/** A bullet, a number, a letter or a tick box before a word. A hyphen with no space after it marks a suffix. */
const LIST_MARKER =
  /^(?:(?:[-*+–—]|\(?[a-z][.)]|\[[ x]?\])\s+|[•·◦▪●○‣☐\uf0b7]\s*|\(?\p{Nd}+(?:[.):]|\s+[-–])\s*){1,2}(?=\p{L})/u;

function cellsOf(fields: Row, delimiter: string): Row {
  const cells = delimiter === " " ? fields.flatMap((field) => field.split(/\s/).filter(Boolean)) : fields;
  return cells.map((cell) => cell.trim().replace(LIST_MARKER, ""));
}

/** Visits each row that is not blank. */
export function eachRow(text: string, delimiter: string, onRow: OnRow): void {
  // The library takes one kind of line end, and a file that was pasted together has several.
  const lines = text.replace(/\r\n?|[\u2028\u0085]/g, "\n");
  let start = 0;
  Papa.parse<Row>(lines, {
    delimiter,
    newline: "\n",
    // The fast mode would hold every line at once.
    fastMode: false,
    step: ({ data, errors, meta }) => {
      const isRunaway = errors.length > 0 && data.some((field) => field.trim().includes("\n"));
      const row = cellsOf(data, delimiter);
      if (row.some(Boolean)) onRow(row, isRunaway ? lines.slice(0, start).split("\n").length : undefined);
      start = meta.cursor;
    },
  });
}
