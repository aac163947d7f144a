// Sheets merge day by day. Each day counts its undos, so that an old copy cannot bring an undone result back.
import { keepingUnknownFields, type Kind } from "../history/kind";
import { FORMAT_VERSION } from "../history/format";
import {
  forEachScore,
  joinScores,
  readScores,
  sheetId,
  SheetSchema,
  writeScores,
  type ScoreSheet,
  type WrittenScores,
} from "./sheet";

/** Ranges of days, each with its undo count. They are never expanded, since one range can be 99,999 days. */
type Undone = NonNullable<ScoreSheet["undone"]>;

function countOn(day: number, runs: Undone = []): number {
  let [low, high] = [0, runs.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const run = runs[middle] ?? [0, 0, 0];
    if (day < run[0]) high = middle;
    else if (day > run[1]) low = middle + 1;
    else return run[2];
  }
  return 0;
}

/** Takes the higher count for each day, in as few ranges as possible. */
function mergeUndone(a: Undone = [], b: Undone = []): Undone {
  const edges: number[] = [];
  for (const [first, last] of [...a, ...b]) edges.push(first, last + 1);
  edges.sort((x, y) => x - y);
  const runs: Undone = [];
  edges.forEach((first, index) => {
    const last = (edges[index + 1] ?? first) - 1;
    if (last < first) return;
    const count = Math.max(countOn(first, a), countOn(first, b));
    const run = runs.at(-1);
    if (run?.[1] === first - 1 && run[2] === count) run[1] = last;
    else if (count > 0) runs.push([first, last, count]);
  });
  return runs;
}

function sheetWith({ locale, game, player }: ScoreSheet, scores: WrittenScores, undone: Undone): ScoreSheet {
  return { version: FORMAT_VERSION, locale, game, player, ...scores, ...(undone.length > 0 && { undone }) };
}

/** The scores by day, in an array with gaps: for the longest sheets a map takes several times as long. */
function resultsNotUndone(side: ScoreSheet, undone: Undone): number[] {
  const results: number[] = [];
  forEachScore(side, (day, score) => {
    if (countOn(day, side.undone) === countOn(day, undone)) results[day] = score;
  });
  return results;
}

function mergeSheets(a: ScoreSheet, b: ScoreSheet): ScoreSheet {
  const undone = mergeUndone(a.undone, b.undone);
  const results = resultsNotUndone(a, undone);
  // Of two results the worse is more likely the first, played without knowing the word.
  resultsNotUndone(b, undone).forEach((score, day) => (results[day] = Math.max(score, results[day] ?? 0)));
  const days: number[] = [];
  results.forEach((_, day) => days.push(day));
  return sheetWith(
    a,
    joinScores(days, (day) => results[day]),
    undone,
  );
}

export const SHEETS: Kind<ScoreSheet> = {
  prefix: "league:",
  schema: SheetSchema,
  idOf: sheetId,
  merge: keepingUnknownFields(SheetSchema, mergeSheets),
};

/** What to merge into a sheet so that it gains these results, also on days that were undone. Its own results stay. */
export function adding(current: ScoreSheet | undefined, read: ScoreSheet): ScoreSheet {
  const scores = new Map([...readScores(read), ...readScores(current ?? { days: "" })]);
  return {
    ...read,
    easy: undefined,
    undone: undefined,
    ...sheetWith(read, writeScores(scores), mergeUndone(current?.undone)),
  };
}

/** What to merge into a sheet so that it loses these results, and no others. */
export function undoing(current: ScoreSheet, read: ScoreSheet): ScoreSheet {
  const scores = readScores(current);
  const undone: Undone = [];
  for (const [day, score] of readScores(read))
    if (scores.get(day) === score) {
      scores.delete(day);
      undone.push([day, day, countOn(day, current.undone) + 1]);
    }
  return sheetWith(
    current,
    writeScores(scores),
    mergeUndone(
      current.undone,
      undone.sort(([a], [b]) => a - b),
    ),
  );
}
