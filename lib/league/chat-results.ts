// What the preview needs of a chat: its results, and the lines that may say whose they are.
import { RESULT_START, type ParsedShare } from "../share/parse-share";
import { readLines, type ChatResult, type SkipReason } from "./chat-lines";
import { markHeaders } from "./headers";
import type { Message } from "./message";
import { cleanName } from "./name";
import { otherGames } from "./other-games";
import { findSenders, type Chat } from "./senders";
import { MOST_SHEET_TRIES } from "./sheet";

const SKIPPED_LISTED = 100;
const GAMES_LISTED = 10;

export type ChatResults = Chat & {
  /** The likely names, if the chat does not state its senders. */
  names?: string[];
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

/** A part with no `sender` is the whole text of a chat that does not state them. */
export function collectResults(parts: Partial<Message>[], { today, known = [] }: ChatOptions): ChatResults {
  const chat: ChatResults = { lines: [], hasHeaders: false, skippedCount: 0, otherGames: [] };
  const games = new Map<string, number>();

  function resultOf(share: ParsedShare): ChatResult[] {
    const { number } = share.result;
    const reason = skipReason(share, today);
    if (number === undefined || (reason && chat.skippedCount++ >= SKIPPED_LISTED)) return [];
    return [{ ...share.result, number, header: share.header, reason }];
  }

  for (const { sender, text = "" } of parts) {
    for (const name of otherGames(text)) games.set(name, (games.get(name) ?? 0) + 1);
    if (!RESULT_START.test(text)) continue;
    const lines = readLines(text, resultOf);
    const role = sender === undefined ? undefined : "stated";
    if (!role && lines.some((line) => /\p{L}/u.test(line.text) || line.stamp || line.text.startsWith("+"))) {
      const hasHeaders = markHeaders(lines, new Set(known));
      const guessed = new Set([...lines.map(({ name }) => name), ...(hasHeaders ? [] : known)]);
      const sent = findSenders(
        { lines, hasHeaders },
        [...guessed].flatMap((name) => name || []),
      );
      chat.names = [...new Set([...(chat.names ?? []), ...sent.flatMap((result) => result.sender || [])])];
      chat.hasHeaders ||= hasHeaders;
    }
    chat.lines.push({ text: "", stamp: "", results: [], name: cleanName(sender ?? ""), role });
    for (const line of lines) chat.lines.push(role ? { ...line, role } : line);
  }
  return { ...chat, otherGames: [...games].sort(([, a], [, b]) => b - a).slice(0, GAMES_LISTED) };
}
