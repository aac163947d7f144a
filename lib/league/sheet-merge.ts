// Sheets merge day by day. An undone day is counted, so that its result stays out until it is read again.
import { keepingUnknownFields, type Kind } from "../history/kind";
import { FORMAT_VERSION } from "../history/format";
import { EMPTY_VERSION, makeDays, parseDays, sheetId, SheetSchema, type Scores, type Sheet } from "./sheet";

/** How often a day's result was undone, by puzzle number. */
type Undone = Map<number, number>;

function undoneIn(sheet: Sheet | undefined): Undone {
  const counts: Undone = new Map();
  for (const [first, last, count] of sheet?.undone ?? [])
    for (let day = first; day <= last; day++) counts.set(day, count);
  return counts;
}

function sheetWith({ locale, game, player }: Sheet, scores: Scores, undone: Undone): Sheet {
  const runs: [number, number, number][] = [];
  for (const [day, count] of [...undone].sort(([a], [b]) => a - b)) {
    const run = runs.at(-1);
    if (run?.[1] === day - 1 && run[2] === count) run[1] = day;
    else runs.push([day, day, count]);
  }
  const version = scores.size > 0 ? FORMAT_VERSION : EMPTY_VERSION;
  return { version, locale, game, player, days: makeDays(scores), ...(runs.length > 0 && { undone: runs }) };
}

function mergeSheets(a: Sheet, b: Sheet): Sheet {
  const sides = [a, b].map((sheet) => ({ scores: parseDays(sheet.days), undone: undoneIn(sheet) }));
  const undone: Undone = new Map();
  for (const [day, count] of sides.flatMap((side) => [...side.undone]))
    undone.set(day, Math.max(count, undone.get(day) ?? 0));
  const scores: Scores = new Map();
  for (const side of sides)
    for (const [day, tries] of side.scores)
      // Of two results the worse is more likely the first, played without knowing the word.
      if (side.undone.get(day) === undone.get(day)) scores.set(day, Math.max(tries, scores.get(day) ?? 0));
  return sheetWith(a, scores, undone);
}

export const SHEETS: Kind<Sheet> = {
  prefix: "league:",
  schema: SheetSchema,
  idOf: sheetId,
  merge: keepingUnknownFields(SheetSchema, mergeSheets),
};

/** What to merge into a sheet so that it gains these results, also on days that were undone. Its own results stay. */
export function adding(current: Sheet | undefined, read: Sheet): Sheet {
  const scores = new Map([...parseDays(read.days), ...parseDays(current?.days ?? "")]);
  return { ...read, undone: undefined, ...sheetWith(read, scores, undoneIn(current)) };
}

/** What to merge into a sheet so that it loses these results, and no others. */
export function undoing(current: Sheet, read: Sheet): Sheet {
  const [scores, undone] = [parseDays(current.days), undoneIn(current)];
  for (const [day, tries] of parseDays(read.days))
    if (scores.get(day) === tries) {
      scores.delete(day);
      undone.set(day, (undone.get(day) ?? 0) + 1);
    }
  return sheetWith(current, scores, undone);
}
