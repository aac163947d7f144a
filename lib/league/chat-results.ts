// What the preview needs of a chat: its results, and the lines that may say whose they are.
import { RESULT_START, type ParsedShare, type SharedResult } from "../share/parse-share";
import { readLines, type TextLine } from "./chat-lines";
import { findHeaders, isCertain, type Layout } from "./headers";
import type { Message } from "./message";
import { cleanName } from "./name";
import { otherGames } from "./other-games";
import { nameFinder } from "./senders";
import { LOST, MOST_SHEET_TRIES } from "./sheet";

const SKIPPED_LISTED = 100;
const GAMES_LISTED = 10;
const QUOTE = /^[>“「↪↩]|[“„«「]\s?$|\breplied to a thread/;
const FORWARD = /^[[\s-]*(?:forwarded(?: from\b| message\b|\W*$)|replying to\b)/i;
/** In these a message may start with any line, so a name counts wherever it stands. */
const LOOSE: readonly (Layout | undefined)[] = [undefined, "name", "time name", "below time"];

export type SkipReason = NonNullable<ParsedShare["problem"]> | "archive" | "bad-day" | "future-day";
export type ChatResult = Pick<SharedResult, "locale" | "game"> & {
  header: string;
  number: number;
  tries: number;
  /** Empty in a day's line. */
  rows: string;
  /** Why it cannot count. */
  reason?: SkipReason;
};
export type ChatLine = {
  /** Shown in the preview, and never stored. */
  text: string;
  /** The sender that the line seems to name. Empty if what follows is of an unknown author. */
  name?: string;
  /** `stated` by an export, a `certain` header with a timestamp, the `first` line of a message's text, or a line
   * that may `start` a message. */
  role?: "stated" | "certain" | "first" | "start";
  isQuote?: boolean;
  /** One list for each result or day's line. */
  results?: ChatResult[][];
};
export type ChatResults = {
  lines: ChatLine[];
  /** The likely names, if the chat does not state its senders. */
  names?: string[];
  /** All messages have headers of one form, so a name elsewhere is a mention. */
  hasHeaders: boolean;
  /** The lines hold the first few. */
  skippedCount: number;
  /** The commonest other games, with the number of their results. */
  otherGames: [string, number][];
};
/** `today` is the number of today's puzzle, and `known` are the names in the league. */
export type ChatOptions = { today: number; known?: readonly string[] };

function skipReason({ result, problem }: ParsedShare, today: number): SkipReason | undefined {
  const { number = 0, tries = 0 } = result;
  if (result.isArchive) return "archive";
  if (problem) return problem;
  if (tries > MOST_SHEET_TRIES) return "bad-rows";
  if (number < 1) return "bad-day";
  // A friend to the east may already have played tomorrow's.
  return number > today + 1 ? "future-day" : undefined;
}

/** A part is a message of an export, or the whole text of any other chat. */
export function collectResults(
  parts: Iterable<Message | string>,
  { today, known = [] }: ChatOptions,
): ChatResults {
  const chat: ChatResults = { lines: [], hasHeaders: false, skippedCount: 0, otherGames: [] };
  const games = new Map<string, number>();

  function resultOf(share: ParsedShare): ChatResult[] {
    const { locale, game, number, tries = LOST, rows } = share.result;
    if (number === undefined) return [];
    const reason = skipReason(share, today);
    if (reason && chat.skippedCount++ >= SKIPPED_LISTED) return [];
    return [{ header: share.header, locale, game, number, tries, rows: rows.join(), reason }];
  }

  function lineOf({ text, stamp, shares }: TextLine, at: number, all: readonly TextLine[]): ChatLine {
    const line: ChatLine = { text: text.slice(stamp.length) };
    const results = shares.map((each) => each.flatMap(resultOf)).filter((each) => each.length > 0);
    if (FORWARD.test(line.text)) line.name = "";
    if (results.length === 0) return line;
    return { ...line, results, isQuote: QUOTE.test(line.text) || all[at - 1]?.text === "Original message:" };
  }

  function addMessage({ sender, text }: Message): void {
    const lines = RESULT_START.test(text) ? readLines(text).map(lineOf) : [];
    if (lines.length > 0) chat.lines.push({ text: "", name: cleanName(sender), role: "stated" });
    for (const line of lines) chat.lines.push({ ...line, role: "stated" });
  }

  function addText(text: string): void {
    const read = RESULT_START.test(text) ? readLines(text) : [];
    const headers = findHeaders(read, new Set(known));
    for (const { at, name } of headers) {
      // Teams repeats the start of a message above its header.
      const above = read[at - 1];
      if (above?.tail.endsWith(` by ${name}`)) above.shares = [];
    }
    const lines = read.map(lineOf);
    if (!lines.some(({ results }) => results)) return;
    const layout = headers.at(-1)?.layout;
    chat.hasHeaders ||= !LOOSE.includes(layout);
    lines.forEach((line, at) => {
      const { stamp, followsGap } = read[at] as TextLine;
      if (layout === "below time" ? /^\p{L}+$/u.test(read[at - 1]?.text ?? "") : stamp || followsGap)
        line.role = "start";
    });
    for (const header of headers) {
      const [above, line, first] = [lines[header.at - 1], lines[header.at], lines[header.at + header.length]];
      // Discord puts what a message replies to above its header.
      if (above?.text.startsWith("@") && !read[header.at]?.followsGap) above.isQuote = true;
      if (first && first.name === undefined) first.role = "first";
      Object.assign(line as ChatLine, { name: header.name, role: isCertain(header) ? "certain" : undefined });
    }
    chat.lines = chat.lines.concat({ text: "", name: "" }, lines);
    if (lines.some((line) => /\p{L}/u.test(line.text) || line.name))
      chat.names = [
        ...new Set([...(chat.names ?? []), ...likelyNames(lines, known, !LOOSE.includes(layout))]),
      ];
  }

  for (const part of parts) {
    if (typeof part === "string") addText(part);
    else addMessage(part);
    for (const name of otherGames(typeof part === "string" ? part : part.text))
      games.set(name, (games.get(name) ?? 0) + 1);
  }
  return { ...chat, otherGames: [...games].sort(([, a], [, b]) => b - a).slice(0, GAMES_LISTED) };
}

/** The names that head a result, and those of the league that start a line where one may. */
function likelyNames(lines: readonly ChatLine[], known: readonly string[], hasHeaders: boolean): string[] {
  const findKnown = nameFinder(hasHeaders ? [] : known);
  const names = new Set<string | undefined>();
  let last: string | undefined;
  for (const { text, name, results } of lines) {
    last = name ?? last;
    names.add(name === undefined ? findKnown(text)?.name : undefined).add(results && last);
  }
  return [...names].filter((name): name is string => Boolean(name));
}
