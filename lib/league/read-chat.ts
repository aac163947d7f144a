// Whatever is handed to the league, as sheets. Nothing of a message is kept but its sender and its result.
import { FORMAT_VERSION } from "../history/format";
import { parseShareText, type ParsedShare, type ShareProblem } from "../share/parse-share";
import { decodeText } from "../text/sniff";
import { splitMessages, type Message } from "./chat";
import { CHAT_LIMIT, isTooBig } from "./limit";
import { cleanName } from "./name";
import { LOST, makeDays, MOST_TRIES, sheetId, type Scores, type Sheet } from "./sheet";
import { parseTelegram } from "./telegram";
import { isZip, unzipChats } from "./zip";

const SKIPPED_LISTED = 100;

/** `name` stands in for a missing sender, and `today` is the number of today's puzzle. */
export type ChatOptions = { name: string; today: number };
export type SkipReason = ShareProblem | "no-name" | "bad-day" | "future-day";
export type Skipped = { player: string; header: string; reason: SkipReason };
export type Reading = {
  sheets: Sheet[];
  /** The good results, repeats included. */
  found: number;
  /** The first few of `skippedCount`. */
  skipped: Skipped[];
  skippedCount: number;
};
export type ChatProblem = { problem: "empty" | "too-big" | "cut-off" | "unreadable" | "no-results" };

function skipReason({ result, problem }: ParsedShare, player: string, today: number): SkipReason | undefined {
  const { number = 0, tries = 0 } = result;
  if (problem) return problem;
  if (tries > MOST_TRIES) return "bad-rows";
  if (number < 1) return "bad-day";
  // A friend to the east may already have played tomorrow's.
  if (number > today + 1) return "future-day";
  return player === "" ? "no-name" : undefined;
}

function collect(chats: readonly Iterable<Message>[], { name, today }: ChatOptions): Reading | ChatProblem {
  const players = new Map<string, { owner: Omit<Sheet, "days">; scores: Scores }>();
  const skipped: Skipped[] = [];
  let [found, skippedCount] = [0, 0];

  function take(share: ParsedShare, player: string): void {
    const { locale, game, number, tries = LOST } = share.result;
    if (number === undefined) return;
    const reason = skipReason(share, player, today);
    if (reason) {
      if (skippedCount++ < SKIPPED_LISTED) skipped.push({ player, header: share.header, reason });
      return;
    }
    found++;
    const owner = { version: FORMAT_VERSION, locale, game, player } as const;
    const id = sheetId(owner);
    const scores: Scores = players.get(id)?.scores ?? new Map();
    if (scores.size === 0) players.set(id, { owner, scores });
    if (!scores.has(number)) scores.set(number, tries);
  }

  for (const messages of chats) {
    for (const { sender = "", text } of messages) {
      let player: string | undefined;
      for (const share of parseShareText(text))
        take(share, (player ??= cleanName(sender) || cleanName(name)));
    }
  }
  if (found + skippedCount === 0) return { problem: "no-results" };
  const sheets = [...players.values()].map(({ owner, scores }) => ({ ...owner, days: makeDays(scores) }));
  return { sheets, found, skipped, skippedCount };
}

function readTexts(texts: readonly string[], options: ChatOptions): Reading | ChatProblem {
  const chats: Iterable<Message>[] = [];
  for (const text of texts) {
    const telegram = parseTelegram(text);
    if (telegram && "problem" in telegram) return telegram;
    chats.push(telegram?.messages ?? splitMessages(text));
  }
  return collect(chats, options);
}

/** Reads pasted text, or a file that is text or a zip. */
export async function readChat(chat: string | Blob, options: ChatOptions): Promise<Reading | ChatProblem> {
  if (isTooBig(chat)) return { problem: "too-big" };
  if (typeof chat === "string") return chat.trim() === "" ? { problem: "empty" } : readTexts([chat], options);
  const bytes = new Uint8Array(await chat.arrayBuffer());
  if (!isZip(bytes)) return readChat(decodeText(bytes), options);
  const unzipped = unzipChats(bytes, CHAT_LIMIT);
  return "problem" in unzipped ? unzipped : readTexts(unzipped.files.map(decodeText), options);
}
