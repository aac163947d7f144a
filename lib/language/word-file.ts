// Words, as a page downloads them. They are sorted by scoring keys, so a lookup is a
// binary search and no phone has to split 60,000 words into tiles; shared prefixes are left out to save bytes.
import { fillIn } from "../letters/fill-in";
import { identity, type Letters, type Word } from "../letters/letters";
import type { Goal } from "../puzzle/schedule";

export type WordList = {
  goals: readonly Goal[];
  /** Every accepted word, spelled out again on each use. */
  spellings: readonly string[];
  /** The accepted words that are never shown to a player who has not spelled them. */
  blocked: ReadonlySet<string>;
  /** If a listed word has these keys: what was typed, with its marks filled in where they are certain. */
  find: (typed: Word) => Word | undefined;
};

export type WordFile = WordList & {
  /** Empty unless this is the first file of a list in parts: see `word-parts.ts`. */
  starts: readonly string[];
  /** Whether a word in this file has exactly these tiles. */
  hasTiles: (typed: Word) => boolean;
};

const HEADER = "wordherd words ";
/** A word starts with one of ten control characters, which tells how much of the word before it to repeat. */
const NO_PREFIX = 0x0e;
const LONGEST_PREFIX = 9;
const GOAL_SIGN = "\t";
const BLOCKED_SIGN = "\v";

type Header = { count: number; anyGuess: boolean; dated: Goal[]; starts?: string[] };

function sharedPrefix(one: string, other: string): number {
  let length = 0;
  while (length < LONGEST_PREFIX && length < one.length && one[length] === other[length]) length++;
  return /[\ud800-\udbff]/.test(one.charAt(length - 1)) ? length - 1 : length;
}

export type Entry = { spelling: string; word: Word; keys: string; signs: string };

export type ListOptions = { anyGuess?: boolean; blocked?: readonly string[] };

/** A block list holds for every spelling with the same tiles. */
export function blockedBy(blocked: readonly string[], letters: Letters): (word: Word) => boolean {
  const spellings = new Set(blocked.map(letters.normalize));
  return ({ tiles }) => spellings.has(tiles.join(""));
}

/** In the order of a file. Of words that score alike, the goals come first. */
export function sortedEntries(
  guesses: readonly string[],
  goals: readonly Goal[],
  letters: Letters,
  blocked: readonly string[] = [],
): Entry[] {
  const isGoal = new Set(goals.map((goal) => goal.spelling));
  const isBlocked = blockedBy(blocked, letters);
  return [...new Set([...isGoal, ...guesses])]
    .map((spelling) => {
      const word = letters.read(spelling);
      const signs = (isBlocked(word) ? BLOCKED_SIGN : "") + (isGoal.has(spelling) ? GOAL_SIGN : "");
      return { spelling, word, keys: identity(word), signs };
    })
    .sort((a, b) => (a.keys === b.keys ? 0 : a.keys < b.keys ? -1 : 1));
}

/** Two lines: a header in JSON, then the words, with a sign after each goal and each blocked word. */
export function writeEntries(
  entries: readonly Entry[],
  goals: readonly Goal[],
  anyGuess = false,
  starts?: string[],
): string {
  const words = entries.map(({ spelling, signs }, index) => {
    const shared = sharedPrefix(spelling, entries[index - 1]?.spelling ?? "");
    return String.fromCharCode(NO_PREFIX + shared) + spelling.slice(shared) + signs;
  });
  // A word that was retired and added again has one dated line for each period of use.
  const dated = goals.filter((goal) => (goal.added ?? goal.retired ?? goal.on) !== undefined);
  const header: Header = { count: words.length, anyGuess, dated, starts };
  return `${HEADER}${JSON.stringify(header)}\n${words.join("")}\n`;
}

/** A whole list in one file. */
export function makeWordFile(
  guesses: readonly string[],
  goals: readonly Goal[],
  letters: Letters,
  { anyGuess, blocked }: ListOptions = {},
): string {
  return writeEntries(sortedEntries(guesses, goals, letters, blocked), goals, anyGuess);
}

/** A word's text, and the offset of the next. Decoding can resume from any bookmark. */
type Bookmark = { spelling: string; next: number };

/** A lookup reads at most this many words beyond its binary search, and loading spells out only one in so many. */
const BOOKMARK_EVERY = 8;

/** Steps through the words without building strings, which for the largest list would delay the first key presses. */
class Reader {
  next: number;
  signs = "";
  private readonly codes: number[];
  private length: number;

  constructor(
    private readonly body: string,
    { spelling, next }: Bookmark = { spelling: "", next: 0 },
  ) {
    this.codes = spelling.split("").map((unit) => unit.charCodeAt(0));
    this.length = spelling.length;
    this.next = next;
  }

  get spelling(): string {
    return String.fromCharCode(...this.codes.slice(0, this.length));
  }

  advance(): boolean {
    const { body, codes } = this;
    let at = this.next;
    if (at >= body.length) return false;
    let length = body.charCodeAt(at++) - NO_PREFIX;
    for (; at < body.length && body.charCodeAt(at) > NO_PREFIX + LONGEST_PREFIX; at++)
      codes[length++] = body.charCodeAt(at);
    this.signs = "";
    while (at < body.length && body.charCodeAt(at) < NO_PREFIX) this.signs += body[at++];
    this.length = length;
    this.next = at;
    return true;
  }
}

function withSameKeys(body: string, bookmarks: readonly Bookmark[], typed: Word, letters: Letters): Word[] {
  const wanted = identity(typed);
  let low = 0;
  for (let high = bookmarks.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (identity(letters.read(bookmarks[middle]?.spelling ?? "")) < wanted) low = middle + 1;
    else high = middle;
  }
  const matches: Word[] = [];
  for (const reader = new Reader(body, bookmarks[low - 1]); reader.advance();) {
    const word = letters.read(reader.spelling);
    if (identity(word) > wanted) break;
    if (identity(word) === wanted) matches.push(word);
  }
  return matches;
}

const hasTilesOf =
  (typed: Word) =>
  (word: Word): boolean =>
    word.tiles.join() === typed.tiles.join();

/** Returns undefined for a file that is cut off or is something else, such as a hotspot's login page. */
export function parseWordFile(text: string, letters: Letters): WordFile | undefined {
  const [first = "", body = "", end] = text.split("\n");
  if (!first.startsWith(HEADER) || end !== "") return undefined;
  const { count, anyGuess, dated, starts = [] } = JSON.parse(first.slice(HEADER.length)) as Header;
  const datedSpellings = new Set(dated.map((goal) => goal.spelling));
  const goals = [...dated];
  const blocked = new Set<string>();
  const bookmarks: Bookmark[] = [];
  let read = 0;
  for (const reader = new Reader(body); reader.advance(); read++) {
    if (read % BOOKMARK_EVERY === 0) bookmarks.push({ spelling: reader.spelling, next: reader.next });
    if (reader.signs === "") continue;
    const { spelling, signs } = reader;
    if (signs.includes(BLOCKED_SIGN)) blocked.add(spelling);
    if (signs.includes(GOAL_SIGN) && !datedSpellings.has(spelling)) goals.push({ spelling });
  }
  if (read !== count) return undefined;

  function spellings(): string[] {
    const all: string[] = [];
    for (const reader = new Reader(body); reader.advance();) all.push(reader.spelling);
    return all;
  }
  const knowing = letters.knowing?.(spellings);

  function find(given: Word): Word | undefined {
    const typed = knowing?.read(given.spelling) ?? given;
    const matches = withSameKeys(body, bookmarks, typed, letters);
    if (matches.length === 0) return anyGuess && typed.tiles.every(letters.isTile) ? typed : undefined;
    // Among homophones, prefers the word whose characters were typed.
    if (typed.written && matches.some((word) => word.spelling === typed.spelling)) return typed;
    // A goal is an everyday word, and so the likeliest to be meant.
    const isGoal = (word: Word): number => Number(goals.some((goal) => goal.spelling === word.spelling));
    const unblocked = matches
      .filter((word) => !blocked.has(word.spelling))
      .sort((a, b) => isGoal(b) - isGoal(a));
    return matches.find(hasTilesOf(typed)) ?? fillIn(typed, unblocked, letters);
  }
  return {
    goals,
    blocked,
    starts,
    find,
    hasTiles: (typed) => withSameKeys(body, bookmarks, typed, letters).some(hasTilesOf(typed)),
    get spellings() {
      return spellings();
    },
  };
}
