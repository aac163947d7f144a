// What each row of a table gives, once its layout is settled.
import { isNumber, isTerm, tidy } from "./cells";
import { COLON, glossOf, splitOnce } from "./gloss";
import { filled, isTitle } from "./headings";
import { PUNCTUATION } from "./rows";
import type { Item, Layout, Role, Row, SkipReason } from "./types";

const DATE = /^\d{4}-\d\d-\d\d$/;
const TOTAL = /^(Total|TOTAL|Sum|SUM)$/;

const oneLine = (text: string): string => text.replaceAll("\t", " ");

/** A column past the known ones continues the last, unless a spreadsheet put it there. */
function roleAt({ roles, separator }: Layout, column: number): Role {
  const last = roles.at(-1) ?? "word";
  return roles[column] ?? (last === "word" || PUNCTUATION.includes(separator) ? last : "unused");
}

function itemOf(cell: string, column: number, beside: string | undefined): Item {
  const { word, clue, notes } = glossOf(cell, beside !== undefined);
  const skipped = DATE.test(cell) ? "date" : "not-a-word";
  if (!isTerm(word)) return { text: oneLine(cell), clue: oneLine(beside ?? ""), column, skipped };
  const text = [clue, beside].filter(Boolean).join("; ");
  const whole = text ? [text, ...notes.map((note) => `(${note})`)].join(" ") : notes.join("; ");
  return { text: word, clue: oneLine(whole), column };
}

/** A clue belongs to the nearest word on its left, or else to the first. */
function wordsIn({ cells, fields }: Row, layout: Layout): Item[] {
  const groups: { column: number; clues: string[] }[] = [];
  const early: string[] = [];
  for (const [column, field] of fields.entries()) {
    const role = roleAt(layout, column);
    if (role === "word") groups.push({ column, clues: early.splice(0) });
    else if (role === "clue") (groups.at(-1)?.clues ?? early).push(field);
  }
  const glue = PUNCTUATION.includes(layout.separator) ? layout.separator : "; ";
  return groups.flatMap(({ column, clues }, index) => {
    const clue = clues.length > 0 ? tidy(clues.filter((one) => one.trim()).join(glue)) : undefined;
    const cell = cells[column] ?? "";
    if (!cell && !clue) return [];
    if (groups.length === 1 || clue !== undefined) return itemOf(cell, column, clue);
    // As in a sentence: "Week 3: cat, dog, and bird."
    const [label = "", rest] = splitOnce(cell, COLON);
    if (index === 0 && rest && isTitle(label))
      return [{ text: label, clue: "", column, skipped: "heading" }, itemOf(rest.trim(), column, clue)];
    const isLast = index === groups.length - 1;
    return itemOf(isLast ? cell.replace(/^(and|&) /, "").replace(/^([^.]*)\.$/, "$1") : cell, column, clue);
  });
}

/** The reader of a table's rows, which takes them in order. Every row gives at least one item. */
export function rowReader(layout: Layout): (row: Row) => Item[] {
  const kept = new Set(layout.kept);
  let [index, header, followsItem] = [0, "", false];
  return (row) => {
    const cells = filled(row);
    const text = oneLine(cells.join(" ") || row.fields.join(" "));
    const whole = (skipped: SkipReason): Item[] => [{ text, clue: "", skipped }];
    const isAbove = index++ < layout.headings;
    if (isAbove && cells.length > 1) header = text;
    const items = wordsIn(row, layout);
    const isAlone = cells.length === 1 && !row.isItem && (!items[0]?.clue || text.endsWith("_"));
    const isSection = isAlone && (isTitle(text) || (followsItem && /^\p{Lu}/u.test(text)));
    followsItem = row.isItem;
    if (items.some((item) => !item.skipped && kept.has(item.text))) return items;
    if (isAbove || text === header || isSection || /^#[a-z ]+:/.test(text)) return whole("heading");
    if (TOTAL.test(items[0]?.text ?? "") && cells.some(isNumber)) return whole("total");
    return items.length > 0 ? items : whole("not-a-word");
  };
}
