// A chat's text as the lines that say something, each with the results that start on it.
import { parseShareText, RESULT_START, type ParsedShare, type SharedResult } from "../share/parse-share";
import { INVISIBLE } from "./name";
import { leadingStamp, TIME } from "./stamp";

/** Only the start of a line is looked at, so that no line costs more than its length. */
const HEAD = 240;
const RESULTS = new RegExp(RESULT_START, "gi");
const NOT_WORDS = /https?:\/\/\S+|:[a-z_+-][\w+-]{0,40}:|^\s*(?:OP|APP|BOT|Edited)\s*$/g;
const QUOTE = /^[>“「↪↩]|[“„«「]\s?$|\breplied to a thread/;
const FORWARD = /^[[\s-]*(?:forwarded(?: from\b| message\b|\W*$)|replying to\b)/i;

export type SkipReason = NonNullable<ParsedShare["problem"]> | "archive" | "bad-day" | "future-day";
export type ChatResult = SharedResult & { header: string; number: number; reason?: SkipReason };
export type ChatLine = {
  /** What stands between the line's timestamp and its first result, without links and spelled-out emoji. */
  text: string;
  stamp: string;
  isIndented?: boolean;
  /** The line above is blank, or has only rows, emoji or a link. */
  followsGap?: boolean;
  isQuote?: boolean;
  /** One list for each result or day's line. */
  results: ChatResult[][];
  /** The sender that the line seems to name. Empty if what follows is of an unknown author. */
  name?: string;
  /** A line `stated` by an export, a `certain` header, a message's `opening` line or the `first` of its text. */
  role?: "stated" | "certain" | "opening" | "first";
};

export function readLines(chat: string, resultOf: (share: ParsedShare) => ChatResult[]): ChatLine[] {
  const starts = Array.from(chat.matchAll(RESULTS), ({ index }) => index);
  const lines: ChatLine[] = [];
  let [next, at, followsGap, dash] = [0, 0, true, ""];
  const all = chat.split("\n");
  for (const [index, whole] of all.entries()) {
    const below = all[index + 1]?.trim() ?? "";
    const head = whole.slice(0, Math.min(HEAD, (starts[next] ?? Infinity) - at)).replace(INVISIBLE, "");
    const shares: string[] = [];
    at += whole.length + 1;
    while ((starts[next] ?? at) < at) shares.push(chat.slice(starts[next], starts[++next]));
    const said = dash + head.replace(NOT_WORDS, "").normalize("NFC").trimStart();
    const words = shares.length > 0 ? said : said.trimEnd();
    // Discord may put a header's dash on a line of its own, and Teams repeats a message above its header.
    dash = words === "—" && shares.length === 0 ? "— " : "";
    if (dash || (below !== "" && whole.trimEnd().endsWith(` by ${below}`))) continue;
    const isEmpty = shares.length === 0 && !/\p{L}|^\+\d.{6}|:$/u.test(words) && !TIME.test(words);
    if (!isEmpty) {
      const stamp = leadingStamp(words);
      const text = words.slice(stamp.length);
      const results = shares
        .map((share) => [...parseShareText(share)].flatMap(resultOf))
        .filter((each) => each.length > 0);
      // Discord gives what a message replies to as one line, and Messenger under a label.
      const isReply =
        (text.startsWith("@") && /^(?!http)\p{L}/u.test(below)) || all[index - 1] === "Original message:";
      const [isQuote, isIndented] = [isReply || QUOTE.test(text), /^\s|:\s\s/.test(head)];
      lines.push({
        text,
        stamp,
        isIndented,
        followsGap,
        isQuote,
        results,
        name: FORWARD.test(text) ? "" : undefined,
      });
    }
    followsGap = isEmpty;
  }
  return lines;
}
