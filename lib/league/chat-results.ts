// The results in a chat's messages, sorted into those with a sender, those to ask about and those that cannot count.
import { FORMAT_VERSION } from "../history/format";
import { RESULT_START, parseShareText, type ParsedShare, type SharedResult } from "../share/parse-share";
import type { Message } from "./message";
import { proseOf } from "./ambiguous-lines";
import { cleanName } from "./name";
import { otherGames } from "./other-games";
import { LOST, makeDays, MOST_SHEET_TRIES, sheetId, type ScoresByDay, type ScoreSheet } from "./sheet";

const SKIPPED_LISTED = 100;
const UNSURE_LISTED = 1000;
const GAMES_LISTED = 10;

export type SkipReason = NonNullable<ParsedShare["problem"]> | "archive" | "bad-day" | "future-day";
export type SkippedResult = { player: string; header: string; reason: SkipReason };
/** `clue` is the line above, which helps a person to tell whose it is. It is shown and never stored. */
export type Unsure = { header: string; clue: string; result: Omit<ScoreSheet, "player"> };
export type ChatResults = {
  sheets: ScoreSheet[];
  /** The good results with a sender, repeats included. */
  found: number;
  /** The first of `unsureCount`. */
  unsure: Unsure[];
  unsureCount: number;
  /** Nothing hints at a second person, so a typed name may take all the unsure results. */
  isOnePerson: boolean;
  /** The first few of `skippedCount`. */
  skipped: SkippedResult[];
  skippedCount: number;
  /** The commonest other games, with the number of their results. */
  otherGames: [string, number][];
};

function skipReason({ result, problem }: ParsedShare, today: number): SkipReason | undefined {
  const { number = 0, tries = 0 } = result;
  if (result.isArchive) return "archive";
  if (problem) return problem;
  if (tries > MOST_SHEET_TRIES) return "bad-rows";
  if (number < 1) return "bad-day";
  // A friend to the east may already have played tomorrow's.
  return number > today + 1 ? "future-day" : undefined;
}

const puzzleOf = ({ locale, game, number }: SharedResult): string => `${locale}/${game}/${number}`;

/** A day's line has no rows to compare. */
function isSameGame(a: SharedResult, b: SharedResult): boolean {
  const bothHaveRows = a.rows.length > 0 && b.rows.length > 0;
  return a.tries === b.tries && (!bothHaveRows || a.rows.join() === b.rows.join());
}

function isOnlyResults(text: string): boolean {
  return text
    .split("\n")
    .every((line) => (RESULT_START.test(line) && !/\p{L}/u.test(beforeResult(line))) || proseOf(line) === "");
}

/** `today` is the number of today's puzzle. */
export function collectResults(messages: Iterable<Message>, today: number): ChatResults {
  const players = new Map<string, { owner: Omit<ScoreSheet, "days">; scores: ScoresByDay }>();
  const games = new Map<string, number>();
  const skipped: SkippedResult[] = [];
  const unsure: Unsure[] = [];
  let [found, skippedCount, unsureCount] = [0, 0, 0];
  let isOnePerson = true;

  function credit(owner: Omit<ScoreSheet, "days">, number: number, tries: number): void {
    found++;
    const id = sheetId(owner);
    const scores: ScoresByDay = players.get(id)?.scores ?? new Map();
    if (scores.size === 0) players.set(id, { owner, scores });
    if (!scores.has(number)) scores.set(number, tries);
  }

  function take({ sender = "", clue, text }: Message): void {
    if (!RESULT_START.test(text)) return;
    const firsts = new Map<string, SharedResult>();
    const unsureBefore = unsureCount;
    const player = cleanName(sender);
    for (const share of parseShareText(text)) {
      const { locale, game, number, tries = LOST } = share.result;
      if (number === undefined) continue;
      const reason = skipReason(share, today);
      if (reason) {
        if (skippedCount++ < SKIPPED_LISTED) skipped.push({ player, header: share.header, reason });
        continue;
      }
      // Nobody has two results for one puzzle, so a second one in a message is somebody else's, as is the rest of
      // its line.
      const isSomebodyElses = (share.line ?? [share.result]).some((result) => {
        const first = firsts.get(puzzleOf(result)) ?? result;
        return first !== result && (player === "" || !isSameGame(first, result));
      });
      if (!firsts.has(puzzleOf(share.result))) firsts.set(puzzleOf(share.result), share.result);
      const owner = { version: FORMAT_VERSION, locale, game } as const;
      if (player !== "" && !isSomebodyElses) credit({ ...owner, player }, number, tries);
      else {
        if (isSomebodyElses || clue !== undefined || unsureBefore > 0) isOnePerson = false;
        if (unsureCount++ >= UNSURE_LISTED) continue;
        const result = { ...owner, days: makeDays(new Map([[number, tries]])) };
        unsure.push({
          header: share.header,
          clue: clue === undefined ? player : beforeResult(clue).trim(),
          result,
        });
      }
    }
    if (isOnePerson && unsureCount - unsureBefore > 1) isOnePerson = isOnlyResults(text);
  }

  for (const message of messages) {
    take(message);
    for (const name of otherGames(message.text)) games.set(name, (games.get(name) ?? 0) + 1);
  }
  return {
    sheets: [...players.values()].map(({ owner, scores }) => ({ ...owner, days: makeDays(scores) })),
    found,
    unsure,
    unsureCount,
    isOnePerson: isOnePerson && found === 0,
    skipped,
    skippedCount,
    otherGames: [...games].sort(([, a], [, b]) => b - a).slice(0, GAMES_LISTED),
  };
}

function beforeResult(text: string): string {
  return text.slice(0, RESULT_START.exec(text)?.index);
}
