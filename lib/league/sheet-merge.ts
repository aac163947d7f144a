// Sheets merge day by day. An undone day is counted, so that its result stays out until it is read again.
import { keepingUnknownFields, type Kind } from "../history/kind";
import { FORMAT_VERSION } from "../history/format";
import { EMPTY_VERSION, makeDays, parseDays, sheetId, SheetSchema, type Scores, type Sheet } from "./sheet";

/** Runs of days, and how often their results were undone. They are never spread out: one run can be 99,999 days. */
type Undone = NonNullable<Sheet["undone"]>;

function countOn(day: number, runs: Undone = []): number {
  let [low, high] = [0, runs.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const [first, last, count] = runs[middle] ?? [0, 0, 0];
    if (day < first) high = middle;
    else if (day > last) low = middle + 1;
    else return count;
  }
  return 0;
}

/** Day by day the higher count, in as few runs as can be. */
function mergeUndone(a: Undone = [], b: Undone = []): Undone {
  const edges = [...new Set([...a, ...b].flatMap(([first, last]) => [first, last + 1]))].sort(
    (x, y) => x - y,
  );
  const runs: Undone = [];
  edges.forEach((first, index) => {
    const [last, count] = [(edges[index + 1] ?? first) - 1, Math.max(countOn(first, a), countOn(first, b))];
    const run = runs.at(-1);
    if (run?.[1] === first - 1 && run[2] === count) run[1] = last;
    else if (count > 0) runs.push([first, last, count]);
  });
  return runs;
}

function sheetWith({ locale, game, player }: Sheet, scores: Scores, undone: Undone): Sheet {
  const version = scores.size > 0 ? FORMAT_VERSION : EMPTY_VERSION;
  return { version, locale, game, player, days: makeDays(scores), ...(undone.length > 0 && { undone }) };
}

function mergeSheets(a: Sheet, b: Sheet): Sheet {
  const undone = mergeUndone(a.undone, b.undone);
  const scores: Scores = new Map();
  for (const side of [a, b])
    for (const [day, tries] of parseDays(side.days))
      // Of two results the worse is more likely the first, played without knowing the word.
      if (countOn(day, side.undone) === countOn(day, undone))
        scores.set(day, Math.max(tries, scores.get(day) ?? 0));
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
  return { ...read, undone: undefined, ...sheetWith(read, scores, mergeUndone(current?.undone)) };
}

/** What to merge into a sheet so that it loses these results, and no others. */
export function undoing(current: Sheet, read: Sheet): Sheet {
  const scores = parseDays(current.days);
  const undone: Undone = [];
  for (const [day, tries] of parseDays(read.days))
    if (scores.get(day) === tries) {
      scores.delete(day);
      undone.push([day, day, countOn(day, current.undone) + 1]);
    }
  return sheetWith(
    current,
    scores,
    mergeUndone(
      current.undone,
      undone.sort(([a], [b]) => a - b),
    ),
  );
}
