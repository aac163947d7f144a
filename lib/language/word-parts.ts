// A list in parts, so that a guess waits for few bytes. Each part is a word file with every word in one range of keys.
// The first file has the goals, and the start of each range; the parts are numbered from 1.
import { identity, type Word } from "../letters/letters";
import type { WordFile } from "./word-file";

/** Sorts after every key. */
const LAST = "\uffff";

/** Words that can be typed as bare characters are listed a second time under those, in parts after the others. */
export const writtenKey = (written: string): string => LAST + written;

const keyOf = (typed: Word): string =>
  typed.written === typed.spelling ? writtenKey(typed.written) : identity(typed);

/** The number of the file that has every word with these keys or, given an ending, with keys that go on so. */
function partOf({ starts }: WordFile, typed: Word, ending = ""): number {
  const key = keyOf(typed) + ending;
  return starts.filter((start) => start <= key).length;
}

export type PartedList = {
  first: WordFile;
  part: (number: number) => Promise<WordFile>;
  /** As in the whole list. But that it finds nothing means nothing while `missing` gives a promise. */
  find: WordFile["find"];
  /** The arrival of the part that this word would be in, unless it is here. */
  missing: (typed: Word) => Promise<unknown> | undefined;
  /** Fetches the part that a word with this start is in, if that is certain. */
  expect: (start: Word) => void;
  /** One part at a time, so that a guess's own never queues behind the others. */
  fetchRest: () => Promise<void>;
};

export function partedList(first: WordFile, load: (number: number) => Promise<WordFile>): PartedList {
  const files = [first];
  const part = async (number: number): Promise<WordFile> => (files[number] ??= await load(number));
  const missing: PartedList["missing"] = (typed) =>
    files[partOf(first, typed)] ? undefined : part(partOf(first, typed));
  return {
    first,
    part,
    missing,
    find(typed) {
      // The first file has every word with a goal's tiles, so for those it answers as the part would.
      return (files[partOf(first, typed)] ?? (first.hasTiles(typed) ? first : undefined))?.find(typed);
    },
    expect(start) {
      if (partOf(first, start) === partOf(first, start, LAST)) missing(start)?.catch(() => {});
    },
    async fetchRest() {
      for (let number = 1; number <= first.starts.length; number++) await part(number);
    },
  };
}
