// The words of one length, as a page downloads them. They are sorted by scoring keys, so a lookup is a
// binary search and no phone has to split 60,000 words into tiles; shared prefixes are left out to save bytes.
import { identity, type Letters, type Word } from "../letters/letters";
import type { Goal } from "../puzzle/schedule";

export type WordList = {
  goals: readonly Goal[];
  /** Every accepted word. */
  spellings: readonly string[];
  /** The listed word with these keys, in the spelling that was typed if the list has it. */
  find: (typed: Word) => Word | undefined;
};

const HEADER = "wordherd words ";
/** A word starts with one of ten control characters, which tells how much of the word before it to repeat. */
const NO_PREFIX = 0x0e;
const LONGEST_PREFIX = 9;
const GOAL_SIGN = "\t";

type Header = { count: number; anyGuess: boolean; dated: Goal[] };

function sharedPrefix(one: string, other: string): number {
  let length = 0;
  while (length < LONGEST_PREFIX && length < one.length && one[length] === other[length]) length++;
  return /[\ud800-\udbff]/.test(one.charAt(length - 1)) ? length - 1 : length;
}

/** Two lines: a header in JSON, then the words, each goal followed by a tab. */
export function makeWordFile(
  guesses: readonly string[],
  goals: readonly Goal[],
  letters: Letters,
  anyGuess = false,
): string {
  const isGoal = new Set(goals.map((goal) => goal.spelling));
  const sorted = [...new Set([...isGoal, ...guesses])]
    .map((spelling) => ({ spelling, keys: identity(letters.read(spelling)) }))
    .sort((a, b) => (a.keys === b.keys ? 0 : a.keys < b.keys ? -1 : 1));
  const words = sorted.map(({ spelling }, index) => {
    const shared = sharedPrefix(spelling, sorted[index - 1]?.spelling ?? "");
    return (
      String.fromCharCode(NO_PREFIX + shared) +
      spelling.slice(shared) +
      (isGoal.has(spelling) ? GOAL_SIGN : "")
    );
  });
  // A word that was retired and added again has a line for each spell of use, all dated.
  const dated = goals.filter((goal) => goal.added !== undefined || goal.retired !== undefined);
  return `${HEADER}${JSON.stringify({ count: words.length, anyGuess, dated } satisfies Header)}\n${words.join("")}\n`;
}

function findIn(spellings: readonly string[], typed: Word, letters: Letters): Word | undefined {
  const wanted = identity(typed);
  const wordAt = (index: number): Word => letters.read(spellings[index] ?? "");
  let low = 0;
  for (let high = spellings.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (identity(wordAt(middle)) < wanted) low = middle + 1;
    else high = middle;
  }
  const matches: Word[] = [];
  for (; low < spellings.length && identity(wordAt(low)) === wanted; low++) matches.push(wordAt(low));
  return matches.find((word) => word.tiles.join() === typed.tiles.join()) ?? matches[0];
}

/** Gives nothing for a file that is cut off or is something else, such as a hotspot's login page. */
export function parseWordFile(text: string, letters: Letters): WordList | undefined {
  const [first = "", body = "", end] = text.split("\n");
  if (!first.startsWith(HEADER) || end !== "") return undefined;
  const { count, anyGuess, dated } = JSON.parse(first.slice(HEADER.length)) as Header;
  const datedSpellings = new Set(dated.map((goal) => goal.spelling));
  const goals = [...dated];
  const spellings: string[] = [];
  let spelling = "";
  for (let start = 0, next = 1; start < body.length; start = next++) {
    while (body.charCodeAt(next) > NO_PREFIX + LONGEST_PREFIX) next++;
    spelling = spelling.slice(0, body.charCodeAt(start) - NO_PREFIX) + body.slice(start + 1, next);
    spellings.push(spelling);
    if (body[next] !== GOAL_SIGN) continue;
    next++;
    if (!datedSpellings.has(spelling)) goals.push({ spelling });
  }
  if (spellings.length !== count) return undefined;
  const unlisted = (typed: Word): Word | undefined =>
    anyGuess && typed.tiles.every(letters.isTile) ? typed : undefined;
  return { goals, spellings, find: (typed) => findIn(spellings, typed, letters) ?? unlisted(typed) };
}
