// Lines inside a message after which a result may be somebody else's: a header of a shape that is not known,
// a quotation, a forward. A false alarm costs a question, and a miss credits the wrong person.
import { isNameLike } from "./name";
import { DATE, isCalendarWord, TIME, wordsOf } from "./stamp";

const LINK = /https?:\/\/\S+/g;
const EMOJI_NAME = /:[a-z_]{3,40}:/g;
const PASSED_ON = /^(?:>|\[(?!In reply to )|<[^>]{1,64}>|-*\s*forwarded\b|↪)/i;
const LABELLED = /^([^:：]{1,64})(?::(?:\s|$)|：)/;
const SEPARATOR = /\s[—–|·•@-]\s|\t/;

/** A line's words and punctuation, without links and spelled-out emoji. Empty if it has no letter or digit. */
export function proseOf(line: string): string {
  if (!/[\p{L}\p{Nd}]/u.test(line)) return "";
  const prose = line.replace(LINK, "").replace(EMOJI_NAME, "").trim();
  return /[\p{L}\p{Nd}]/u.test(prose) ? prose : "";
}

/** "lol — see you at 19:30" */
function isSentence(prose: string): boolean {
  if (!/^\p{Ll}/u.test(prose)) return false;
  return wordsOf(prose).filter((word) => /^\p{Ll}/u.test(word) && !isCalendarWord(word)).length >= 3;
}

/** For a message's first words, which are no header: only "Ben:" or "Ben's result:" or a forward count. */
export function citesAnother(prose: string, others: (name: string) => boolean): boolean {
  if (PASSED_ON.test(prose)) return true;
  const [, label] = LABELLED.exec(prose) ?? [];
  if (label === undefined) return false;
  return (isNameLike(label) && !isCalendarWord(label)) || others(label) || wordsOf(label).some(others);
}

export function mayBeHeader(prose: string): boolean {
  if (PASSED_ON.test(prose) || LABELLED.test(prose) || prose.endsWith(":")) return true;
  return (TIME.test(prose) || DATE.test(prose) || SEPARATOR.test(prose)) && !isSentence(prose);
}
