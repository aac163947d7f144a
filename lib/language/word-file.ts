// The words of one length, as a page downloads them. Lines are sorted by scoring keys, so a lookup is a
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

const HEADER = "wordherd words";
const ANY_GUESS = " and any other";

function sharedPrefix(one: string, other: string): number {
  let length = 0;
  while (length < 9 && length < one.length && one[length] === other[length]) length++;
  return /[\ud800-\udbff]/.test(one.charAt(length - 1)) ? length - 1 : length;
}

/** A line is the length of the prefix shared with the line before, the rest, and for a goal a tab and its dates. */
export function makeWordFile(
  guesses: readonly string[],
  goals: readonly Goal[],
  letters: Letters,
  anyGuess = false,
): string {
  const goalOf = new Map(goals.map((goal) => [goal.spelling, goal]));
  const sorted = [...new Set([...goalOf.keys(), ...guesses])]
    .map((spelling) => ({ spelling, keys: identity(letters.read(spelling)) }))
    .sort((a, b) => (a.keys === b.keys ? 0 : a.keys < b.keys ? -1 : 1));
  const lines = sorted.map(({ spelling }, index) => {
    const shared = sharedPrefix(spelling, sorted[index - 1]?.spelling ?? "");
    const goal = goalOf.get(spelling);
    const dates = goal ? `\t${`${goal.added ?? ""} ${goal.retired ?? ""}`.trimEnd()}` : "";
    return `${shared}${spelling.slice(shared)}${dates}\n`;
  });
  return `${HEADER} ${lines.length}${anyGuess ? ANY_GUESS : ""}\n${lines.join("")}`;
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
  const [header = "", ...lines] = text.split("\n");
  if (lines.pop() !== "" || header.replace(ANY_GUESS, "") !== `${HEADER} ${lines.length}`) return undefined;
  const goals: Goal[] = [];
  let spelling = "";
  const spellings = lines.map((line) => {
    const tab = line.indexOf("\t");
    spelling = spelling.slice(0, Number(line[0])) + line.slice(1, tab < 0 ? undefined : tab);
    if (tab >= 0) {
      const [added, retired] = line.slice(tab + 1).split(" ");
      goals.push({ spelling, ...(added && { added: +added }), ...(retired && { retired: +retired }) });
    }
    return spelling;
  });
  const unlisted = (typed: Word): Word | undefined =>
    header.endsWith(ANY_GUESS) && typed.tiles.every(letters.isTile) ? typed : undefined;
  return { goals, spellings, find: (typed) => findIn(spellings, typed, letters) ?? unlisted(typed) };
}
