// A chat's text as the lines that say something, each with the results that start on it.
import { parseShareText, RESULT_START, type ParsedShare } from "../share/parse-share";
import { INVISIBLE } from "./name";
import { leadingStamp, TIME } from "./stamp";

/** Only the start of a line is looked at, so that no line costs more than its length. */
const HEAD = 240;
const RESULTS = new RegExp(RESULT_START, "gi");
const NOT_WORDS = /https?:\/\/\S+|:[a-z_+-][\w+-]{0,40}:/g;
const BADGE = /^(?:OP|APP|BOT|Edited)$/;

export type TextLine = {
  /** Up to its first result, without links and spelled-out emoji. */
  text: string;
  /** The timestamp that `text` starts with, if any. */
  stamp: string;
  isIndented: boolean;
  /** The line above is blank, or has only rows, emoji or a link. */
  followsGap: boolean;
  /** One list for each result or day's line. */
  shares: ParsedShare[][];
  /** The end of a line that has a result. */
  tail: string;
};

export function readLines(chat: string): TextLine[] {
  const starts = Array.from(chat.matchAll(RESULTS), ({ index }) => index);
  const lines: TextLine[] = [];
  let [next, followsGap, dash] = [0, true, ""];
  for (let at = 0, end = 0; at < chat.length; at = end + 1) {
    end = chat.indexOf("\n", at);
    if (end < 0) end = chat.length;
    const head = chat.slice(at, Math.min(end, at + HEAD, starts[next] ?? end)).replace(INVISIBLE, "");
    const shares: ParsedShare[][] = [];
    while ((starts[next] ?? end) < end)
      shares.push([...parseShareText(chat.slice(starts[next], starts[++next]))]);
    const words = head.replace(NOT_WORDS, "").normalize("NFC");
    const text = shares.length > 0 ? words.trimStart() : words.trim();
    // Discord may put a header's dash on a line of its own.
    if (text === "—" && shares.length === 0) dash = "— ";
    else if (
      shares.length > 0 ||
      (/\p{L}|^\+\d.{6}|:$/u.test(text) && !BADGE.test(text)) ||
      TIME.test(text)
    ) {
      const isIndented = /^\s|:\s\s/.test(head);
      lines.push({
        text: dash + text,
        stamp: dash ? "" : leadingStamp(text),
        isIndented,
        followsGap,
        shares,
        tail: shares.length > 0 ? chat.slice(Math.max(at, end - HEAD), end).trimEnd() : "",
      });
      [followsGap, dash] = [false, ""];
    } else followsGap = true;
  }
  return lines;
}
