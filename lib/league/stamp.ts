// Recognizes a chat's timestamps. They are never parsed, since a result's puzzle number gives its day.

export const TIME = /\p{Nd}(?:[:.：]|\s?h\s?)\p{Nd}{2}/u;
const DATE = /\p{Nd}[./-]\s?\p{Nd}{1,2}[./-]\s?\p{Nd}/u;

/** A date and a time, which prose seldom has. */
export const DATED = /\p{Nd}(?:\P{Nd}+\p{Nd}+){3}/u;

/** The commonest stamps, which need no look at their words. */
const PLAIN_STAMP = /^[\d\s/.,:-]+(?:[AP]M)?\]?$/;
const LONGEST_STAMP = 100;
/** The languages of chat apps, which need not be those of the site. */
const LANGUAGES =
  "ar bg bn ca cs da de el en es fa fi fr he hi hr hu id it ja ko lt ms nb nl pl pt ro ru sk sl sr sv sw ta th tr uk ur vi zh zh-TW";
/** What apps put around a time and Intl does not. */
const JOINERS = "a la las h hs uhr uur ore saat kl klo kor saa ч น st nd rd th utc gmt edited";

const CLOCK = String.raw`\p{Nd}{1,2}(?:[:.：]|\s?h\s?)\p{Nd}{2}`;
const DAY = String.raw`\p{Nd}{1,4}(?:[./년월年月-]\s?\p{Nd}{1,4}){1,2}[.일日]?[,،]?\s?`;
const WORD = String.raw`[\p{L}\p{M}.]{1,12}`;
const HALF_DAY = String.raw`\s?(?:[ap]\.?\s?m\.?|[صم]|Uhr)(?!\p{L})`;
/** The words before WhatsApp's dash, such as "in the evening", may be of any language. */
const CLOCK_END = String.raw`(?:[^\S\t]?${WORD}){1,3}(?=\s[-–]\s)|(?:[:.]\p{Nd}{2})?(?:${HALF_DAY})?`;
const LEADING = new RegExp(
  String.raw`^(?:\[[^\]]{0,50}?${CLOCK}[^\]]{0,40}\]|(?:${DAY}(?:${WORD}\s?){0,2}?)?${CLOCK}(?:${CLOCK_END})(?![\p{Nd}/]))(?:\s[-–]\s|[:,])?\s*`,
  "iu",
);

let calendarWords: Set<string> | undefined;

/** Discord runs a short stamp into a long one: `7:02 PMThursday`. */
function splitWords(text: string): string[] {
  return text.replace(/(?<=[AP]M)(?=\p{L})/gu, " ").match(/[\p{L}\p{M}]+/gu) ?? [];
}

function sampleStamps(language: string): string[] {
  // Twelve such dates hold every month, weekday and part of the day.
  const dates = Array.from({ length: 12 }, (_, month) => new Date(2026, month, 1, 2 * month));
  const styles: Intl.DateTimeFormatOptions[] = [
    { dateStyle: "full", timeStyle: "short", hour12: true },
    { month: "short", weekday: "short", day: "numeric", hour: "numeric", dayPeriod: "short", hour12: true },
  ];
  const relative = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
  return [
    ...styles.flatMap((style) => dates.map(new Intl.DateTimeFormat(language, style).format)),
    relative.format(0, "day"),
    relative.format(-1, "day"),
  ];
}

export function isCalendarWord(word: string): boolean {
  calendarWords ??= new Set(
    splitWords([JOINERS, ...LANGUAGES.split(" ").flatMap(sampleStamps)].join(" ")).map((each) =>
      each.toLowerCase(),
    ),
  );
  return calendarWords.has(word.toLowerCase());
}

/** A time or a date with no word but a calendar's: "Today at 7:02 PM", and not "see you at 19:30". */
export function isStamp(text: string): boolean {
  if (text.length > LONGEST_STAMP || !(TIME.test(text) || DATE.test(text))) return false;
  if (PLAIN_STAMP.test(text)) return true;
  return splitWords(text).every((word) => /^[ap]m$/i.test(word) || isCalendarWord(word));
}

/** The timestamp that starts a line, with the marks after it. Empty if there is none. */
export function leadingStamp(line: string): string {
  return LEADING.exec(line)?.[0] ?? "";
}
