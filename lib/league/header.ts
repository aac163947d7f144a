// The lines with which chat apps start a message.
import { isNameLike } from "./name";
import { DATE, isCalendarWord, isStamp, TIME, splitWords } from "./stamp";
import { RESULT_START } from "../share/parse-share";

/** Only `dated` cannot be mistaken for prose. Another shape counts as a header only if the chat uses it throughout. */
export type Shape = "dated" | "dashless" | "timed" | "tabbed" | "dashed" | "spaced" | "label";
/** A system line, or one whose name is unclear, has no sender. `body` is what the line holds of the message. */
export type MessageHeader = {
  shape: Shape;
  sender?: string;
  body: string;
  /** Set if the line is only a name and this timestamp, which an appointment is too: "Dinner — 19:30". */
  looseStamp?: string;
};

const THREE_NUMBERS = /\p{Nd}\P{Nd}+\p{Nd}+\P{Nd}+\p{Nd}/u;
/** A fast path for WhatsApp's most common header. */
const PLAIN_START =
  /^(?:\d{1,4}[./-]\d\d?[./-]\d{2,4},? \d\d?:\d\d(?:\s[AP]M)? - |\[\d{1,4}[./-]\d\d?[./-]\d{2,4},? \d\d?:\d\d:\d\d(?:\s[AP]M)?\] )/;
/** Every time and date has this, and it is much faster to search for. */
const STAMP_MARK = /[:.：h/-]\s?[\d\u0660-\uffff]/;
const BRACKETS_FIRST = /^\[([^\]]{4,70})\]\s*(\S.*)$/;
const BRACKETS_LAST = /^(.+),\s\[([^[\]]{8,50})\]:?$/;
const BEFORE_DASH = /^(.{8,60}?)\s[-–]\s(.*)$/;
const DASHLESS =
  /^\p{Nd}{1,4}(?:[./-]\s?\p{Nd}{1,4}){2}\.?,?\s(?:\p{L}{1,4}\s?)?\p{Nd}{1,2}(?:[:.]\p{Nd}{2}){1,2}(?:\s?[ap]\.?\s?m\.?)?[:,]?\s+(.*)$/iu;
const TABBED = /^([^\t]{4,20})\t([^\t]+)\t"?(.*)$/;
const SERVER_TAG = /\s*\[[^\]]{1,8}\],.*$/;
const STATUS_EMOJI = /\s*:[\w+-]{1,40}:$/;
const BADGE = /^(?:OP|APP|BOT|Read|Seen|Sent|Delivered|Edited)$/;
const REPLY = / in reply to .*/;
const LABEL = /^(?:>\s?)?([^:]{1,64}):$/;

const isDated = (text: string): boolean => TIME.test(text) && THREE_NUMBERS.test(text);

/** A date and a time with at most one word between them, which may be of any language. */
function isNumeric(stamp: string): boolean {
  return (
    /^\p{Nd}.*\p{Nd}$/u.test(stamp) &&
    DATE.test(stamp) &&
    splitWords(stamp).length <= 1 &&
    !DASHLESS.test(stamp)
  );
}

function named(shape: Shape, rest: string): MessageHeader {
  const colon = rest.search(/:(\s|$)|：/);
  if (colon <= 0) return { shape, body: rest };
  return { shape, sender: rest.slice(0, colon).replace(REPLY, ""), body: rest.slice(colon + 1).trim() };
}

/** WhatsApp, Telegram Desktop and their like. */
function stampFirst(line: string): MessageHeader | undefined {
  const [, bracketed = "", afterBrackets = ""] = BRACKETS_FIRST.exec(line) ?? [];
  if (isDated(bracketed)) return named("dated", afterBrackets);
  if (isStamp(bracketed)) return named("timed", afterBrackets);

  const [, stamp = "", afterDash = ""] = BEFORE_DASH.exec(line) ?? [];
  if (isDated(stamp) && (isStamp(stamp) || isNumeric(stamp))) return named("dated", afterDash);

  const [, rest] = DASHLESS.exec(line) ?? [];
  if (rest === undefined) return undefined;
  const header = named("dashless", rest);
  // Nothing marks where such a stamp ends, so its last word could pass for a part of the name.
  const [first = "", ...others] = header.sender?.trim().split(/\s/) ?? [];
  const isBlurred =
    others.length > 0 &&
    (isCalendarWord(first) || /^[-–—|]$/.test(first) || /\s-\s/.test(header.sender ?? ""));
  return isBlurred ? { ...header, sender: undefined } : header;
}

/** A name that stands among badges, roles and tags, if it can be told from them. */
function bareName(text: string): string | undefined {
  const name = text.replace(SERVER_TAG, "").replace(STATUS_EMOJI, "").trim();
  return name === "" || BADGE.test(name) || /^\[.*\]$|[,:]|[🟩🟢]{3}/u.test(name) || RESULT_START.test(name)
    ? undefined
    : name;
}

/** Telegram Desktop, Discord and Slack. The last two may put the name on the line above. */
function stampLast(line: string, above: string, isIndented: boolean): MessageHeader | undefined {
  const [, sender, bracketed = ""] = (line.includes("]") && BRACKETS_LAST.exec(line)) || [];
  if (isDated(bracketed)) return { shape: "dated", sender, body: "" };

  const dash = line.lastIndexOf("—");
  if (dash >= 0 && isStamp(line.slice(dash + 1))) {
    const name = line.slice(0, dash).replace(SERVER_TAG, "").trim();
    const looseStamp = name === "" || SERVER_TAG.test(line) ? undefined : line.slice(dash + 1).trim();
    return { shape: "dashed", sender: bareName(name || above), body: "", looseStamp };
  }
  if (isIndented && isStamp(line)) return { shape: "spaced", sender: bareName(above), body: "" };
  const gap = line.search(/\s\s/);
  // iMessage has two spaces inside a stamp: "25 Dec 2026  19:02".
  if (gap <= 0 || !isStamp(line.slice(gap))) return undefined;
  const name = line.slice(0, gap);
  const isPartOfStamp = isStamp(line) && !name.startsWith("+");
  return {
    shape: "spaced",
    sender: isPartOfStamp ? undefined : bareName(name),
    body: "",
    looseStamp: line.slice(gap).trim(),
  };
}

/** LINE's export. */
function tabbed(line: string): MessageHeader | undefined {
  const [, stamp = "", sender, body = ""] = TABBED.exec(line) ?? [];
  return isStamp(stamp) ? { shape: "tabbed", sender, body } : undefined;
}

/** Telegram on a phone: a name and a colon. "Today:" and "my result:" are no names. */
export function labelOf(line: string): MessageHeader | undefined {
  const [, sender] = (line.endsWith(":") && LABEL.exec(line)) || [];
  if (sender === undefined) return undefined;
  const isName = (isNameLike(sender) || !/\s/.test(sender)) && !isCalendarWord(sender);
  return isName || line.startsWith(">") ? { shape: "label", sender, body: "" } : undefined;
}

/** `line` and `above` are trimmed. */
export function stampedHeader(line: string, above: string, isIndented: boolean): MessageHeader | undefined {
  const [start] = PLAIN_START.exec(line) ?? [];
  if (start) return named("dated", line.slice(start.length));
  if (!STAMP_MARK.test(line) || !(TIME.test(line) || DATE.test(line))) return undefined;
  return stampFirst(line) ?? tabbed(line) ?? stampLast(line, above, isIndented);
}
