// Gives each result to the nearest line above it that starts with a player's name.
import type { ChatLine, ChatResult } from "./chat-lines";
import { cleanName } from "./name";
import { TIME } from "./stamp";

const COMMAS = /[,，、،\n]/g;
const NAME_GOES_ON = /^[\p{L}\p{M}\p{N}_]|^['’.-]\p{L}/u;
const ONLY_MARKS = /^[^\p{L}?!]*$|^\s?[:：>\]]/u;
const QUOTED_NAME = /^:?$|^\P{L}*\d:\d\d(?: [ap]m)?$/u;

/** With `hasHeaders`, all messages have headers of one form, so a name elsewhere is a mention. */
export type Chat = { lines: ChatLine[]; hasHeaders: boolean };
/** `sender` is empty if there is none. `clue` is the line above, which helps a person to tell whose it is. */
export type SentResult = ChatResult & { sender: string; clue: string };
type Match = { name: string; rest: string };

/** A name's own comma, as in "Lovelace, Ada", cannot be typed in the list. */
const withoutCommas = (text: string): string => text.replace(COMMAS, " ").replace(/\s+/g, " ").trim();
const keyOf = (text: string): string => withoutCommas(text).toLowerCase();

export const joinNames = (names: readonly string[]): string => names.map(withoutCommas).join(", ");
export const splitNames = (list: string): string[] =>
  [...new Set(list.split(COMMAS).map(cleanName))].filter(Boolean);

/** Finds the longest of the names that a text starts with, as whole words and in any case. */
function nameFinder(names: readonly string[]): (text: string) => Match | undefined {
  const byKey = new Map(names.map((name) => [keyOf(name), name]));
  const lengths = [...new Set([...byKey.keys()].map(({ length }) => length))].sort((a, b) => b - a);
  const initials = new Set([...byKey.keys(), "<", "[", "~"].map((key) => key[0]));
  return (text) => {
    // Most lines of a long chat need no closer look.
    if (!initials.has(text.slice(0, 2).toLowerCase()[0])) return undefined;
    const key = keyOf(text).replace(/^[<[~ ]+/, "");
    for (const length of lengths) {
      const name = byKey.get(key.slice(0, length));
      if (name && !NAME_GOES_ON.test(key.slice(length))) return { name, rest: key.slice(length) };
    }
    return undefined;
  };
}

/** Returns who speaks from a line on: undefined for no change, and empty for nobody known. */
function speakerFinder(chat: Chat, names: string[]): (line: ChatLine, sender: string) => string | undefined {
  const find = nameFinder(names);
  const headers = new Set(chat.lines.map(({ name = "", role }) => (role === "stated" ? "" : name)));
  const spellings = new Map([...headers].map((header) => [keyOf(header), header]));
  const players = new Map<string | undefined, string>();
  for (const header of headers) {
    // "Ada" stands for "Ada Lovelace", unless somebody here is just Ada.
    const { name, rest } = find(header) ?? {};
    if (name && (rest === "" || !spellings.has(keyOf(name)))) players.set(header, rest ? name : header);
  }
  const headed = new Set([...players.values()].map(keyOf));
  // If no header has a listed name, the guess was wrong and only the list counts.
  const hasHeaders = chat.hasHeaders && headed.size > 0;

  return ({ text, stamp, name, role }, sender) => {
    if (role === "stated" || name === "") return name;
    const [player, match] = [players.get(name), find(text)];
    if (role === "certain" && hasHeaders) return player ?? "";
    // A header that runs into its message may have a longer name than was guessed.
    if (!match || (player && player.length >= match.name.length)) return player;
    const named = spellings.get(keyOf(match.name)) ?? match.name;
    // Another's name right under a header starts a quotation.
    if (role === "first" && sender) return named !== sender && QUOTED_NAME.test(match.rest) ? "" : undefined;
    const isAlone = ONLY_MARKS.test(match.rest) || TIME.test(match.rest);
    if (hasHeaders) return isAlone && !headed.has(keyOf(named)) ? named : undefined;
    // "Ben is on fire" is a mention, unless it stands where a message starts or Ben has no header at all.
    return isAlone || stamp || role === "opening" || !headed.has(keyOf(named)) ? named : undefined;
  };
}

const puzzleOf = ({ locale, game, number }: ChatResult): string => `${locale}/${game}/${number}`;

/** A day's line has no rows to compare. */
function differs(a: ChatResult, b = a): boolean {
  return a.tries !== b.tries || (a.rows.length > 0 && b.rows.length > 0 && a.rows.join() !== b.rows.join());
}

export function findSenders(chat: Chat, names: string[]): SentResult[] {
  const speakerOf = speakerFinder(chat, names);
  const sent: SentResult[] = [];
  const inMessage = new Map<string, ChatResult>();
  let [sender, clue] = ["", ""];
  for (const line of chat.lines) {
    const speaker = speakerOf(line, sender);
    if (speaker !== undefined) {
      [sender, clue] = [speaker, speaker ? "" : line.text];
      inMessage.clear();
    } else if (/\p{L}/u.test(line.text) && (sender !== "" || clue === "")) clue = line.text;
    for (const results of line.results) {
      // Nobody has two results for one puzzle, so a second one in a message is somebody else's.
      const isSecond = results.some((each) => !each.reason && differs(each, inMessage.get(puzzleOf(each))));
      if (isSecond && !line.isQuote && line.role !== "stated") sender = "";
      for (const result of results) {
        const isOwn = !isSecond && !line.isQuote;
        if (isOwn && !result.reason) inMessage.set(puzzleOf(result), result);
        sent.push({ ...result, sender: isOwn ? sender : "", clue });
      }
    }
    if (line.results.length > 0 && (sender !== "" || speaker === undefined)) clue = "";
  }
  return sent;
}

/** Whether nothing hints at a second person, so that a typed name may take all the results. */
export function isOnePerson({ lines }: Chat, sent: readonly SentResult[]): boolean {
  const hasWords = lines.some(({ text }) => /\p{L}/u.test(text));
  if (hasWords && lines.flatMap(({ results }) => results).length > 1) return false;
  if (lines.some(({ name, role, isQuote }) => name || isQuote || role === "stated")) return false;
  const puzzles = sent.filter(({ reason }) => !reason).map(puzzleOf);
  return sent.every(({ sender }) => sender === "") && new Set(puzzles).size === puzzles.length;
}
