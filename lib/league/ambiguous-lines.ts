// Finds lines inside a message after which a result may be somebody else's: an unknown kind of header, a quotation,
// a forward. A false alarm only costs a question, while a miss credits the wrong person.
import { isNameLike } from "./name";
import { DATE, isCalendarWord, TIME, splitWords } from "./stamp";

const LINK = /https?:\/\/\S+/g;
const EMOJI_NAME = /:[a-z_]{3,40}:/g;
const PASSED_ON = /^(?:>|\[(?!In reply to )|<[^>]{1,64}>|-*\s*forwarded\b|repl(?:ying|ied) to\b|[↪↩“「])/i;
const LABELLED = /^([^:：]{1,64})(?::(?:\s|$)|：)/;
const FEW_WORDS = /^[^\s!?！？。]+(?:\s+[^\s!?！？。]+){0,3}$/;
const BARE_CLOCK = /^\p{Nd}{1,2}[:.]\p{Nd}{2}(?:\s?[ap]m)?$/iu;
const QUARTER_HOUR = /[:.](?:00|15|30|45)/;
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
  return splitWords(prose).filter((word) => /^\p{Ll}/u.test(word) && !isCalendarWord(word)).length >= 3;
}

/** Whether a message's first words point to somebody else: "Ben", "Ben:", "Ben's result:" or a forward. */
export function citesAnother(prose: string, others: (name: string) => boolean): boolean {
  if (PASSED_ON.test(prose) || others(prose)) return true;
  if (!/[:：]/.test(prose)) return false;
  const [, label] = LABELLED.exec(prose) ?? [];
  if (label === undefined) return false;
  return (isNameLike(label) && !isCalendarWord(label)) || others(label) || splitWords(label).some(others);
}

export function mayBeHeader(prose: string): boolean {
  if (PASSED_ON.test(prose) || LABELLED.test(prose) || prose.endsWith(":")) return true;
  return mayBeStamped(prose) || (SEPARATOR.test(prose) && !isSentence(prose));
}

export function mayBeStamped(prose: string): boolean {
  return (TIME.test(prose) || DATE.test(prose)) && !isSentence(prose);
}

/** Short enough for a name in any case: "ben", "maria de la cruz". */
export function isFewWords(prose: string): boolean {
  return FEW_WORDS.test(prose);
}

const formOf = (stamp: string): string =>
  stamp
    .replace(/[\p{L}\p{M}]+/gu, "a")
    .replace(/\p{Nd}+/gu, "0")
    .replace(/\s/g, " ");

/** Whether a new name with this timestamp may really be an appointment in the message above: "Dinner — 19:30". */
export function mayBeAppointment(
  stamp: string,
  { lastStamp, followsProse, followsGap }: { lastStamp?: string; followsProse: boolean; followsGap: boolean },
): boolean {
  // An app writes all its stamps alike, but may leave out today's date.
  const isOdd = lastStamp !== undefined && !formOf(lastStamp).endsWith(formOf(stamp));
  if (!BARE_CLOCK.test(stamp)) return isOdd && followsProse && !followsGap;
  return isOdd || QUARTER_HOUR.test(stamp) || (followsProse && !followsGap);
}
