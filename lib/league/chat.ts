// A chat's text as messages. A timestamp is recognized by its shape and never understood: the day of a result is
// in its number. Only the start of a line is looked at, so no line costs more than its length.
import { INVISIBLE } from "./name";

export type Message = { sender?: string; text: string };

const HEAD = 240;
const SHORTEST_START = 6;

const TIME = /\p{Nd}(?:[:.：]| h )\p{Nd}{2}/u;
const DATE = /\p{Nd}[./-] ?\p{Nd}{1,2}[./-] ?\p{Nd}/u;
const THREE_NUMBERS = /\p{Nd}\P{Nd}+\p{Nd}+\P{Nd}+\p{Nd}/u;
const STAMP_FIRST = /^(?:\[([^\]]{8,50})\]|(\p{Nd}.{7,45}?)\s[-–]\s)/u;
const STAMP_LAST = /^(.+),\s\[([^[\]]{8,50})\]:?$/;

const isStamp = (text: string): boolean => TIME.test(text) && THREE_NUMBERS.test(text);

/** WhatsApp's and Telegram's starts. A system line starts a message that has no sender. */
function stampedStart(line: string): { sender?: string } | undefined {
  const [stamp = "", bracketed, bare] = STAMP_FIRST.exec(line) ?? [];
  if (bracketed ? isStamp(bracketed) : bare && DATE.test(bare) && isStamp(bare)) {
    const rest = line.slice(stamp.length);
    const colon = rest.search(/:(\s|$)|：/);
    return { sender: colon > 0 ? rest.slice(0, colon) : undefined };
  }
  const [, sender, last = ""] = (line.includes("]") && STAMP_LAST.exec(line)) || [];
  return isStamp(last) ? { sender } : undefined;
}

/** Discord's start: a name, a dash and a few words with a time or a date. */
function dashedSender(line: string): string | undefined {
  const dash = line.lastIndexOf("—");
  const when = line.slice(dash + 1);
  const fits = dash >= 0 && /^\s.{4,45}$/.test(when) && (TIME.test(when) || DATE.test(when));
  return fits ? line.slice(0, dash) : undefined;
}

/** What comes before the first start is a message without a sender. A message's text includes its start. */
export function* splitMessages(raw: string): Generator<Message> {
  const text = raw.includes("\n") ? raw : raw.replaceAll("\r", "\n");
  let sender: string | undefined;
  let start = 0;
  let previous = "";
  // Prose can look like Discord's start, so that never parts a stamped message's sender from their result.
  let awaitsResult = false;
  for (let at = 0, end = 0; at < text.length; at = end + 1) {
    end = text.indexOf("\n", at);
    if (end < 0) end = text.length;
    if (end === at) continue;
    const head = text.slice(at, Math.min(end, at + HEAD));
    if (head.length >= SHORTEST_START && (TIME.test(head) || head.includes("—"))) {
      const line = head.replace(INVISIBLE, "").trim();
      const stamped = stampedStart(line);
      const dashed: string | undefined = stamped || awaitsResult ? undefined : dashedSender(line);
      if (stamped || dashed !== undefined) {
        yield { sender, text: text.slice(start, at) };
        // A role's icon pushes Discord's dash to the line after the name.
        sender = stamped ? stamped.sender : dashed || previous;
        start = at;
        awaitsResult = stamped !== undefined;
      }
    }
    if (awaitsResult && head.includes("Wordherd")) awaitsResult = false;
    previous = head;
  }
  yield { sender, text: text.slice(start) };
}
