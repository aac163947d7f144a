// Which of a table's words make the pack, and why the others do not.
import type { Item, SkipReason } from "../word-reader/types";
import type { ReadRow } from "./intake";
import { PACK_LIMITS, type Clued, type Pack } from "./pack";
import { wordsOf, type PackWord } from "./puzzles";
import { fitsBoard } from "./spelling";

export type Fault = SkipReason | "open-quote" | "length" | "long-clue" | "twice";

/** `clued` are the words as the pack stores them, and `words` as they are played. Any other item has a fault. */
export type Checked = { clued: Clued[]; words: PackWord[]; faults: Map<Item, Fault> };

const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, " ").trim();

export function checkWords(
  rows: readonly ReadRow[],
  game: Pack["game"],
  language: Parameters<typeof wordsOf>[1],
): Checked {
  const checked: Checked = { clued: [], words: [], faults: new Map() };
  const usable = rows.flatMap(({ items, hasOpenQuote }) =>
    items.filter((item) => {
      const fault = hasOpenQuote ? "open-quote" : item.skipped;
      if (fault) checked.faults.set(item, fault);
      return !fault;
    }),
  );
  const clued = usable.map(({ text, clue }): Clued => [oneLine(text), oneLine(clue)]);
  const seen = new Set<string>();
  for (const one of wordsOf({ game, words: clued }, language)) {
    const [item, [text = "", clue = ""] = []] = [usable[one.index], clued[one.index]];
    if (!item) continue;
    // `its` and `it's` are two words, and so is one spelling with two clues.
    const name = JSON.stringify([one.word.tiles, one.signs, clue]);
    if (!fitsBoard(one) || text.length > PACK_LIMITS.text) checked.faults.set(item, "length");
    else if (clue.length > PACK_LIMITS.clue) checked.faults.set(item, "long-clue");
    else if (seen.has(name)) checked.faults.set(item, "twice");
    else {
      checked.words.push(one);
      checked.clued.push([text, clue]);
    }
    seen.add(name);
  }
  return checked;
}
