// Which of a translator's rows change a string, and which are wrong.
import { stemOf } from "@/lib/language/strings";
import { placeholdersOf } from "../check/strings";
import type { StringRow } from "./rows";
import type { FilledRow } from "./spreadsheet";

type Fault = { row: number; key: string; fault: string };

const PLACEHOLDER = /\{\{\s*\w+\s*\}\}/g;
const COUNT = /\{\{\s*count\s*\}\}/;
/** What a spreadsheet leaves of a formula that failed, or of letters that its encoding lacked. */
const MANGLED = /^#[A-Z/0]+[?!]$|^#N\/A$|^Err:\d+$|^\d{4}-\d\d-\d\d$|\?{3}|\ufffd/;

const tidy = (text: string): string => text.trim().normalize("NFC");

function faultOf(text: string, row: StringRow): string | undefined {
  return MANGLED.test(text)
    ? `the spreadsheet has spoilt the text, "${text.slice(0, 40)}"; type it again, and save as .xlsx`
    : placeholderProblem(text, row);
}

export function placeholderProblem(text: string, { english, counts }: StringRow): string | undefined {
  if (/[{}]|\$t\(/.test(text.replace(PLACEHOLDER, "")))
    return "a placeholder is broken; write it as in {{name}}";
  const needed = [...new Set(english.match(PLACEHOLDER))].join(" ");
  // A form for one or two numbers may spell them out.
  const needsCount = COUNT.test(english) && (counts === undefined || counts.length > 2);
  const isCountWrong = COUNT.test(text) ? !COUNT.test(english) && !counts : needsCount;
  if (isCountWrong || placeholdersOf(text) !== placeholdersOf(english))
    return needed ? `the placeholders must be ${needed}` : "the English has no placeholder";
  return undefined;
}

/** An empty cell, or a row that is gone, leaves the string as it is. */
export function review(
  filled: readonly FilledRow[],
  rows: readonly StringRow[],
): { changes: Map<string, string>; faults: Fault[] } {
  const known = new Map(rows.map((row) => [row.key, row]));
  const stems = new Set(rows.map(({ key }) => stemOf(key)));
  const first = new Map<string, FilledRow>();
  const changes = new Map<string, string>();
  const faults: Fault[] = [];
  for (const one of filled) {
    const { row, key, overflows } = one;
    const [text, target, earlier] = [tidy(one.text), known.get(key), first.get(key)];
    const refuse = (fault: string | undefined): void => void (fault && faults.push({ row, key, fault }));
    if (overflows)
      refuse("there is text to the right of the table; put quotation marks around a text with a comma");
    else if (!text) continue;
    else if (!target) refuse(stems.has(stemOf(key)) ? "the language has no such plural form" : "no such key");
    else if (earlier)
      refuse(tidy(earlier.text) === text ? undefined : `row ${earlier.row} has another text for it`);
    else {
      first.set(key, one);
      if (text === tidy(target.text)) continue;
      changes.set(key, text);
      refuse(faultOf(text, target));
    }
  }

  for (const { key, text, counts } of rows) {
    const sibling = counts && [...changes.keys()].find((other) => stemOf(other) === stemOf(key));
    if (!sibling || text || changes.has(key)) continue;
    const row = (filled.find((one) => one.key === key) ?? first.get(sibling))?.row ?? 0;
    faults.push({ row, key, fault: `this plural form is missing, though ${sibling} is translated` });
  }
  return { changes, faults };
}
