// All of a list that comes in parts, for what searches it or cannot wait for a part.
import type { Letters } from "../letters/letters";
import type { WordList } from "./word-file";
import { writtenKey, type PartedList } from "./word-parts";

export async function wholeList({ first, part, find }: PartedList, letters: Letters): Promise<WordList> {
  if (first.starts.length === 0) return first;
  // The parts by characters only repeat the others.
  const byKeys = first.starts.filter((start) => start < writtenKey(""));
  const parts = await Promise.all(byKeys.map((_, index) => part(index + 1)));
  const spellings = (): string[] => ([] as string[]).concat(...parts.map((file) => file.spellings));
  const knowing = letters.knowing?.(spellings);
  return {
    goals: first.goals,
    blocked: new Set(parts.flatMap((file) => [...file.blocked])),
    find: (typed) => find(knowing?.read(typed.spelling) ?? typed),
    get spellings() {
      return spellings();
    },
  };
}
