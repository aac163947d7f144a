// A score sheet is one player's results in one game and language, at about a character a day.
import * as v from "valibot";
import { GAME_IDS } from "../games/game";
import { FORMAT_VERSION, LocaleSchema } from "../history/format";
import { cleanName } from "./name";

export const LOST = Infinity;
/** A score is one digit in base 36. */
export const MOST_SHEET_TRIES = 35;
const LONGEST_GAP = 4;
/** Added to the tries of an easy win, so that it ranks behind every other win and before a loss. */
const EASY_PENALTY = 1000;

/** By puzzle number, each result's `scoreOf`. The lower score is the better. */
export type ScoresByDay = Map<number, number>;

export function scoreOf(tries = LOST, isEasy = false): number {
  return isEasy ? tries + EASY_PENALTY : tries;
}

export function isEasyWin(score: number): boolean {
  return score >= EASY_PENALTY && score !== LOST;
}

export function triesOf(score: number): number {
  return isEasyWin(score) ? score - EASY_PENALTY : score;
}

export const NameSchema = v.pipe(
  v.string(),
  v.check((name) => name !== "" && name === cleanName(name)),
);

const LAST_DAY = 99_999;
const Count = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LAST_DAY));

function isRun(run: string): boolean {
  const lastDay = parseInt(run) + run.length - run.indexOf(":") - 2;
  return /^[1-9]\d{0,4}:[\da-z-][\da-z.-]*$/.test(run) && lastDay <= LAST_DAY;
}

const DaysSchema = v.pipe(
  v.string(),
  v.maxLength(2 * LAST_DAY),
  v.check((days) => days === "" || days.split(" ").every(isRun)),
);

export const SheetSchema = v.object({
  /** Release 1.0 stored an emptied sheet as version 2, with the same fields. */
  version: v.picklist([FORMAT_VERSION, 2]),
  locale: LocaleSchema,
  game: v.picklist(GAME_IDS),
  player: NameSchema,
  /** Runs of days: `357:3.- 400:5` is a win in three, a day off and a loss, and on day 400 a win in five. */
  days: DaysSchema,
  /** The wins among `days` that were easy, written in the same way. */
  easy: v.optional(DaysSchema),
  /** Runs in order, each a first day, a last day and how often their results were undone. */
  undone: v.optional(
    v.pipe(
      v.array(v.tuple([Count, Count, Count])),
      v.check((runs) =>
        runs.every(([first, last], index) => first <= last && first > (runs[index - 1]?.[1] ?? 0)),
      ),
    ),
  ),
});

export type ScoreSheet = v.InferOutput<typeof SheetSchema>;

export type WrittenScores = Pick<ScoreSheet, "days" | "easy">;

export function sheetId({ locale, game, player }: Pick<ScoreSheet, "locale" | "game" | "player">): string {
  return `${locale}/${game}/${player}`;
}

/** `numbers` are in order. */
function joinDays(numbers: readonly number[], triesOn: (number: number) => number | undefined): string {
  const marks = numbers.map((number, index) => {
    const [gap, tries = LOST] = [number - (numbers[index - 1] ?? -Infinity) - 1, triesOn(number)];
    const mark = tries === LOST ? "-" : tries.toString(36);
    return gap === 0 ? mark : (gap > LONGEST_GAP ? ` ${number}:` : ".".repeat(gap)) + mark;
  });
  return marks.join("").trimStart();
}

export function makeDays(scores: ScoresByDay): string {
  return writeScores(scores).days;
}

/** `numbers` are in order. */
export function joinScores(
  numbers: readonly number[],
  scoreOn: (number: number) => number | undefined,
): WrittenScores {
  const triesOn = (number: number): number => triesOf(scoreOn(number) ?? LOST);
  const easy = numbers.filter((number) => isEasyWin(scoreOn(number) ?? LOST));
  return { days: joinDays(numbers, triesOn), ...(easy.length > 0 && { easy: joinDays(easy, triesOn) }) };
}

export function writeScores(scores: ScoresByDay): WrittenScores {
  return joinScores(
    [...scores.keys()].sort((a, b) => a - b),
    (number) => scores.get(number),
  );
}

function forEachDay(days: string, visit: (number: number, tries: number) => void): void {
  for (const run of days.split(" ")) {
    const [first, marks = ""] = run.split(":");
    let number = Number(first);
    for (const mark of marks) {
      if (mark !== ".") visit(number, mark === "-" ? LOST : parseInt(mark, 36));
      number++;
    }
  }
}

export function parseDays(days: string): ScoresByDay {
  const scores: ScoresByDay = new Map();
  forEachDay(days, (number, tries) => scores.set(number, tries));
  return scores;
}

export function forEachScore(
  { days, easy }: WrittenScores,
  visit: (number: number, score: number) => void,
): void {
  if (!easy) return forEachDay(days, visit);
  const easyWins = parseDays(easy);
  forEachDay(days, (number, tries) => visit(number, scoreOf(tries, easyWins.get(number) === tries)));
}

export function readScores(sheet: WrittenScores): ScoresByDay {
  const scores: ScoresByDay = new Map();
  forEachScore(sheet, (number, score) => scores.set(number, score));
  return scores;
}

function withScores(sheet: ScoreSheet, scores: ScoresByDay): ScoreSheet {
  const rest = { ...sheet };
  delete rest.easy;
  return { ...rest, ...writeScores(scores) };
}

/** The runs without the days before `first`. It cuts the text, since a group has hundreds of sheets. */
export function daysFrom(days: string, first: number): string {
  const runs = days.split(" ").flatMap((run) => {
    const [start, marks = ""] = run.split(":");
    const kept = marks.slice(Math.max(0, first - Number(start))).replace(/^\.+/, "");
    return kept === "" ? [] : `${Number(start) + marks.length - kept.length}:${kept}`;
  });
  return runs.join(" ");
}

export function countResults(sheets: readonly ScoreSheet[]): number {
  return sheets.reduce((total, { days }) => total + parseDays(days).size, 0);
}

/** The results in `theirs` that `mine` lacks, one sheet for each player. The first result for a puzzle counts. */
export function newResults(mine: readonly ScoreSheet[], theirs: readonly ScoreSheet[]): ScoreSheet[] {
  const known = new Map(mine.map((sheet) => [sheetId(sheet), parseDays(sheet.days)]));
  const added = new Map<string, { sheet: ScoreSheet; scores: ScoresByDay }>();
  for (const sheet of theirs) {
    const id = sheetId(sheet);
    const scores: ScoresByDay = added.get(id)?.scores ?? new Map();
    for (const [number, score] of readScores(sheet))
      if (!known.get(id)?.has(number) && !scores.has(number)) scores.set(number, score);
    if (scores.size > 0) added.set(id, { sheet, scores });
  }
  return [...added.values()].map(({ sheet, scores }) => withScores(sheet, scores));
}

/** Undefined if no result is left. */
export function withoutDays(
  sheet: ScoreSheet,
  isDropped: (number: number) => boolean,
): ScoreSheet | undefined {
  const kept = [...readScores(sheet)].filter(([number]) => !isDropped(number));
  return kept.length > 0 ? withScores(sheet, new Map(kept)) : undefined;
}
