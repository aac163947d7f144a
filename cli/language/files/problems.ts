// The word reader's reasons, in English and with the flag that settles each.
import type { ReadProblem, SkipReason } from "@/lib/word-reader/types";

export const NOT_A_WORD = "not one word of letters only";

export const SKIPPED: Record<SkipReason, string> = {
  heading: "a title or header (--skip 0 keeps it)",
  total: "a row of totals",
  date: "a date (format the cell as text, and type it again)",
  "not-a-word": NOT_A_WORD,
};

const FORMATS = {
  xls: "an old Office file, or a workbook with a password",
  ods: "an OpenDocument file",
  docx: "a Word document",
  numbers: "a Numbers or Pages document",
  other: "a document, picture or archive",
};

const quoted = (names: readonly string[]): string => names.map((name) => `"${name}"`).join(", ");

/** `prefix` starts the flags of this file: `--`, or `--goals-`. */
export function explain(file: string, problem: ReadProblem, prefix = "--"): string {
  switch (problem.kind) {
    case "columns": {
      const columns = problem.choices;
      return `${file}: columns ${columns.join(" and ")} all hold words. Choose one, as in ${prefix}column ${columns[0]}, or take every cell with ${prefix}column all.`;
    }
    case "sheets":
      return `${file}: the sheets ${quoted(problem.choices)} all hold words. Choose one, as in ${prefix}sheet "${problem.choices[0]}".`;
    case "no-such-column":
      return `${file}: there is no column "${problem.column}".`;
    case "no-such-sheet":
      return `${file}: there is no sheet "${problem.sheet}". Choose from ${quoted(problem.choices)}.`;
    case "only-header":
      return `${file}: there is only a header, "${problem.headings.join(", ")}", and no word below it. If that is the list, add ${prefix}skip 0.`;
    case "open-quote":
      return `${file}, line ${problem.line}: a quotation mark is not closed. Close or remove it.`;
    case "undecodable":
      return `${file}: the text is not ${problem.encoding}. Save it as UTF-8, or name its encoding, as in ${prefix}encoding windows-1252 or utf-16le.`;
    case "other-format":
      return `${file}: this is ${FORMATS[problem.format]}. Save the words as CSV, .xlsx or plain text.`;
    case "damaged":
      return `${file}: the workbook is damaged or cut off. Save the words as CSV, or as .xlsx again.`;
    case "uncalculated":
      return `${file}: its formulas have no results yet. Open it in a spreadsheet program and save it.`;
    case "too-large":
      return `${file}: the file is over ${problem.megabytes} MB, packed or unpacked.`;
    case "too-many":
      return `${file}: the file has over ${problem.most / 1e6} million entries.`;
  }
}
