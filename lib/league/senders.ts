// Gives each result to the nearest line above it that starts with a player's name.
import type { ChatLine, ChatResult, ChatResults } from "./chat-results";
import { cleanName } from "./name";
import { TIME } from "./stamp";

const COMMAS = /[,，、،\n]/g;
const NAME_GOES_ON = /^[\p{L}\p{M}\p{N}_]|^['’.-]\p{L}/u;
const ONLY_MARKS = /^[^\p{L}?!]*$|^\s?[:：>\]]/u;
const QUOTED_NAME = /^:?$|^\P{L}*\d:\d\d(?: [ap]m)?$/u;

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
export function nameFinder(names: readonly string[]): (text: string) => Match | undefined {
  const byKey = new Map(names.map((name) => [keyOf(name), name]));
  const lengths = [...new Set([...byKey.keys()].map(({ length }) => length))].sort((a, b) => b - a);
  const initials = new Set([...byKey.keys(), "<", "[", "~"].map((key) => key[0]));
  return (text) => {
    // Most lines of a long chat need no closer look.
    if (!initials.has(text.slice(0, 2).toLowerCase()[0])) return undefined;
    const key = keyOf(text).replace(/^[<[~ ]+/, "");
    for (const length of lengths) {
      const name = byKey.get(key.slice(0, length));
      if (name !== undefined && !NAME_GOES_ON.test(key.slice(length)))
        return { name, rest: key.slice(length) };
    }
    return undefined;
  };
}

/** For each line, who speaks from there on: undefined for no change, and empty for nobody known. */
function speakerFinder(
  chat: ChatResults,
  names: readonly string[],
): (line: ChatLine, sender: string) => string | undefined {
  const find = nameFinder(names);
  const headed = new Set(chat.lines.flatMap(({ name, role }) => (role !== "stated" && name) || []));
  const [listed, headedKeys] = [new Set(names.map(keyOf)), new Set([...headed].map(keyOf))];
  const players = new Map<string, string | undefined>();
  for (const header of headed) {
    // "Ada" stands for "Ada Lovelace", unless somebody here is just Ada.
    const short = find(header)?.name;
    players.set(
      header,
      listed.has(keyOf(header)) ? header : short && headedKeys.has(keyOf(short)) ? undefined : short,
    );
  }
  const found = new Map(
    [...players.values()].flatMap((name) => (name ? [[keyOf(name), name] as const] : [])),
  );
  // If no header has a listed name, the guess was wrong and only the list counts.
  const hasHeaders = chat.hasHeaders && found.size > 0;

  return ({ text, name, role }, sender) => {
    if (role === "stated" || name === "") return name;
    const player = name === undefined ? undefined : players.get(name);
    if (role === "certain" && hasHeaders) return player ?? "";
    const match = find(text);
    // A header that runs into its message may have a longer name than was guessed.
    if (player !== undefined) return match && match.name.length > player.length ? match.name : player;
    if (!match) return undefined;
    const spelled = found.get(keyOf(match.name));
    const isAlone = ONLY_MARKS.test(match.rest) || TIME.test(match.rest);
    // Another's name right under a header starts a quotation.
    if (role === "first" && sender !== "")
      return (spelled ?? match.name) !== sender && QUOTED_NAME.test(match.rest) ? "" : undefined;
    if (hasHeaders) return isAlone && spelled === undefined ? match.name : undefined;
    return isAlone || role === "start" || spelled === undefined ? (spelled ?? match.name) : undefined;
  };
}

const puzzleOf = ({ locale, game, number }: ChatResult): string => `${locale}/${game}/${number}`;

function differs(a: ChatResult, b: ChatResult | undefined): boolean {
  return b !== undefined && (a.tries !== b.tries || (a.rows !== b.rows && a.rows !== "" && b.rows !== ""));
}

export function findSenders(chat: ChatResults, names: readonly string[]): SentResult[] {
  const speakerOf = speakerFinder(chat, names);
  const sent: SentResult[] = [];
  const inMessage = new Map<string, ChatResult>();
  let [sender, clue] = ["", ""];
  for (const line of chat.lines) {
    const speaker = speakerOf(line, sender);
    if (speaker !== undefined) {
      [sender, clue] = [speaker, speaker ? "" : line.text];
      inMessage.clear();
    } else if (/\p{L}{3}|^\p{L}/u.test(line.text) && (sender !== "" || clue === "")) clue = line.text;
    for (const results of line.results ?? []) {
      // Nobody has two results for one puzzle, so a second one in a message is somebody else's.
      const isSecond = results.some((each) => !each.reason && differs(each, inMessage.get(puzzleOf(each))));
      if (isSecond && !line.isQuote && line.role !== "stated") sender = "";
      for (const result of results) {
        const isOwn = !isSecond && !line.isQuote;
        if (isOwn && !result.reason) inMessage.set(puzzleOf(result), result);
        sent.push({ ...result, sender: isOwn ? sender : "", clue });
      }
    }
    if (line.results && (sender !== "" || speaker === undefined)) clue = "";
  }
  return sent;
}

/** Whether nothing hints at a second person, so that a typed name may take all the results. */
export function isOnePerson({ lines }: ChatResults, sent: readonly SentResult[]): boolean {
  const shares = lines.flatMap(({ results = [] }) => results).length;
  const isPlain = lines.every(
    ({ text, name, role, isQuote }) =>
      !name && !isQuote && role !== "stated" && (shares === 1 || !/\p{L}/u.test(text)),
  );
  const counted = sent.filter(({ reason }) => !reason);
  return (
    isPlain &&
    sent.every(({ sender }) => sender === "") &&
    new Set(counted.map(puzzleOf)).size === counted.length
  );
}
