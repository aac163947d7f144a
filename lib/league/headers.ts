// The first guess at who is in a copied chat. Apps head a message in one of a few ways, and the way that best
// separates the chat's results gives the names.
import { SITE } from "../site/identity";
import type { ChatLine } from "./chat-lines";
import { cleanName, isNameLike } from "./name";
import { DATED, isCalendarWord, isStamp, TIME } from "./stamp";

/** How far each layout is believed. Those of 1 have a name and a timestamp that prose seldom has. */
const LAYOUTS = {
  "name — time": 1,
  "name  time": 1,
  "name | time": 1,
  "time name:": 1,
  "above time": 0.9,
  "below time": 0.8,
  "time name": 0.8,
  "name time": 0.7,
  "name:": 0.6,
  name: 0.45,
};
type Layout = keyof typeof LAYOUTS;
/** `length` is the number of lines before the message's text, and 0 if that starts on the same line. */
type Header = { at: number; name: string; layout: Layout; length: number; stamp: string };

const SEPARATORS: [RegExp, Layout][] = [
  [/\s*—\s*/g, "name — time"],
  [/(?<!^)(?:,\s|\s*)\[|\t|\s{2,}/g, "name  time"],
  [/\s[–|·•@-]\s|\s\(/g, "name | time"],
  [/,?\s(?=[\p{L}\p{Nd}])|(?<=\p{L})(?=\d)/gu, "name time"],
];
const LABEL =
  /^(?:From: (.+?)(?: \(.*)?$|(?:>\s?)?([^:：\t]{1,64}?)\s?(?::(?:\s|$)|：|\t)|<(.{1,64}?)>|(.{1,64}?),\+\d+,)/;
const BRACKETS = /^\[(.{1,64}?)\] \[(.{4,20}?)\]/;
const EXTRAS = /\s*\[[^\]]{1,8}\],.*|\s*Role icon,.*| (?:replied|in reply) to .*/;
const FEW_WORDS = /^[^\s!?！？。/:>]+(?:\s[^\s!?！？。/:]+){0,3}$/;
const STATUS = /^(?:Read|Seen|Sent|Delivered)$/;

const isCertain = ({ layout }: Header): boolean => LAYOUTS[layout] === 1;

/** The headers that a line may be, or end. `isEnd` tells the lines that come between messages. */
function candidatesAt(lines: readonly ChatLine[], at: number, isEnd: (at: number) => boolean): Header[] {
  const { text: rest, stamp, isIndented, followsGap, results } = lines[at] as ChatLine;
  const [text, length, above] = [stamp + rest, Number(results.length === 0), lines[at - 1]];
  const [, bracketed = "", clock = ""] = BRACKETS.exec(text) ?? [];
  if (isStamp(clock))
    return [{ at, name: cleanName(bracketed), layout: "time name:", length: 0, stamp: clock }];
  const found: Header[] = [];
  function add(raw: string, layout: Layout, length: number, time = stamp, line = at): void {
    const name = cleanName(raw.replace(EXTRAS, ""));
    const isWord = name === SITE.name || name.startsWith("@") || (name.length > 4 && isCalendarWord(name));
    // A certain header whose name is not found still ends the message before it.
    const isName = LAYOUTS[layout] === 1 || (FEW_WORDS.test(name) && !isWord);
    if (isName && !STATUS.test(name)) found.push({ at: name ? line : at, name, layout, length, stamp: time });
  }
  const nameAbove = above?.results.length === 0 && !isEnd(at - 1) ? above.text : "";
  for (const [separator, layout] of TIME.test(text) || /\d\/\d/.test(text) ? SEPARATORS : []) {
    const split = [...text.matchAll(separator)].find((each) =>
      isStamp(text.slice(each.index + each[0].length)),
    );
    if (!split) continue;
    const [name, time] = [text.slice(0, split.index).replace(EXTRAS, ""), text.slice(split.index)];
    const isDashed = layout === "name — time";
    if (isDashed && (name === "" || (name.includes(", ") && !followsGap && isNameLike(nameAbove))))
      add(nameAbove, layout, 2, time, at - 1);
    // "Today  7:02 PM" is one timestamp, but "Sam" is a name as well as a French Saturday.
    else if (isDashed || !isEnd(at) || /^\+|^\p{L}{1,4}(?:\s\s|,?\s\[|\s\d+[/:])/u.test(text))
      add(name, layout, length, time);
    if (found.some(isCertain)) return found;
    break;
  }
  if (isEnd(at) && (isIndented || !followsGap))
    add(nameAbove, isIndented ? "name  time" : "above time", 2, isIndented ? ` [${text}]` : text, at - 1);
  if (isEnd(at) && rest === "") return found;

  const label = LABEL.exec(rest) ?? (stamp && /^(.+?)\s\s/.exec(rest));
  if (label) add(label.slice(1).join(""), stamp ? "time name:" : "name:", label[0] === rest ? length : 0);
  else if (stamp) add(isNameLike(rest) || !length ? rest : rest.replace(/\s.*/, ""), "time name", length);
  else if (!isEnd(at) && !above?.text.endsWith(":")) {
    add(rest, "name", length);
    if (isEnd(at - 1)) add(rest, "below time", length);
  }
  return found;
}

/** Without the words that only look like names: appointments, and what is mostly the first line of a message. */
function withoutProse(headers: readonly Header[], known: ReadonlySet<string>): Header[] {
  const hasHalfDay = ({ stamp }: Header): boolean => /\d\s?[AP]M/.test(stamp);
  const names = new Set([...known, ...headers.map(({ name }) => name)]);
  const votes = new Map<string, number>();
  let last: Header | undefined;
  const kept = headers.filter((header) => {
    const { at, name, layout, stamp } = header;
    if (last && hasHalfDay(last) && /\d:\d\d/.test(stamp) && !hasHalfDay(header) && !DATED.test(stamp))
      return false;
    const expectsCapitals = layout === "name" && isNameLike(headers[0]?.name ?? "");
    const isSentence =
      !isNameLike(name) && name.includes(" ") && (expectsCapitals || names.has(name.replace(/ .*/, "")));
    const isUnder =
      last !== undefined && last.length > 0 && at === last.at + last.length && name !== last.name;
    const isText = !isCertain(header) && layout !== "time name" && (isUnder || isSentence);
    votes.set(name, (votes.get(name) ?? 0) + (!isText ? 1 : isNameLike(name) ? -1 : -3));
    if (!isText) last = header;
    return !isText;
  });
  return kept.filter(({ name }) => known.has(name) || (votes.get(name) ?? 0) >= Number(!isNameLike(name)));
}

/** Higher for more messages with results. Nobody plays a puzzle twice, so a name that does counts against it. */
function fit(lines: readonly ChatLine[], headers: readonly Header[], known: ReadonlySet<string>): number {
  const [first] = headers;
  const played = new Map<string, number | undefined>();
  let [total, messages] = [0, 0];
  headers.forEach(({ at, name }, index) => {
    const shares = lines.slice(at, headers[index + 1]?.at).flatMap((line) => line.results);
    if (shares.length === 0 || name === "") return;
    let worth = known.has(name) ? 1.5 : isNameLike(name) ? 1 : 0.6;
    messages += known.has(name) ? 2 : 1;
    for (const [share] of shares) {
      const key = `${name}/${share?.game}/${share?.number}`;
      total += !played.has(key) ? worth : played.get(key) === share?.tries ? 0 : -0.3;
      played.set(key, share?.tries);
      worth *= 0.6;
    }
  });
  // One line above one result is more likely its caption.
  const count = first?.layout === "name" ? messages : Math.max(messages, headers.length);
  if (!first || (count < 2 && LAYOUTS[first.layout] < 0.7 && !lines[0]?.text.startsWith(">"))) return 0;
  return (
    total *
    LAYOUTS[first.layout] *
    (first.at <= Number(isStamp(`${lines[0]?.stamp}${lines[0]?.text}`)) ? 1.5 : 1)
  );
}

/**
 * Names the lines that are headers in the chat's own layout, or have a date. `known` are the league's names.
 * Returns whether every message has such a header.
 */
export function markHeaders(lines: ChatLine[], known: ReadonlySet<string>): boolean {
  // Messenger ends each message with the same word.
  const closings = lines.filter(({ text }) => text === lines.at(-1)?.text && /^\p{L}+$/u.test(text));
  const closing = closings.length > lines.length / 8 ? closings[0]?.text : undefined;
  const ends = lines.map(
    ({ text, stamp, results }) => !results[0] && (text === closing || isStamp(stamp + text)),
  );
  const hasEnds = ends.slice(0, -1).includes(true);
  const all = lines.flatMap((_, at) => candidatesAt(lines, at, (line) => ends[line] ?? hasEnds));
  const having = (test: (header: Header) => boolean): Header[] => withoutProse(all.filter(test), known);
  let [best, bestFit]: [Header[], number] = [[], 0];
  for (const layout of Object.keys(LAYOUTS)) {
    const headers = having((header) => header.layout === layout);
    const score = fit(lines, headers, known);
    if (score > bestFit) [best, bestFit] = [headers, score];
  }
  const dated = having((each) => isCertain(each) && (DATED.test(each.stamp) || /^[\s,]+\[/.test(each.stamp)));
  for (const [at, line] of lines.entries())
    if (closing && lines[at - 1]?.text === closing) line.role = "opening";
  for (const header of [...dated, ...best]) {
    const [line, first] = [lines[header.at] as ChatLine, lines[header.at + header.length]];
    if (first && first.name === undefined) first.role = "first";
    [line.name, line.role] = [header.name, isCertain(header) ? "certain" : undefined];
  }
  return !["name", "time name", "below time", undefined].includes((best[0] ?? dated[0])?.layout);
}
