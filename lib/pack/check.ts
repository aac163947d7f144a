// Which of a maker's words make the pack, and why the others do not.
import { PACK_LIMITS, type Clued, type Pack } from "./pack";
import { wordsOf, type PackWord } from "./puzzles";
import { fitsBoard } from "./spelling";

export type Fault = "length" | "long-clue" | "twice";
export type Checked = { words: PackWord[]; leftOut: { text: string; fault: Fault }[] };

const oneLine = (text: string): string =>
  text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .normalize("NFC");

export function checkWords(
  read: readonly Clued[],
  game: Pack["game"],
  language: Parameters<typeof wordsOf>[1],
): Checked {
  const words = read.map(([text, clue]): Clued => [
    oneLine(text).slice(0, PACK_LIMITS.text + 1),
    oneLine(clue),
  ]);
  const checked: Checked = { words: [], leftOut: [] };
  const seen = new Set<string>();
  for (const one of wordsOf({ game, words }, language)) {
    const { text, clue, word, signs } = one;
    // `its` and `it's` are two words, and so is one spelling with two clues.
    const name = JSON.stringify([word.tiles, signs, clue]);
    if (!fitsBoard(one) || text.length > PACK_LIMITS.text) checked.leftOut.push({ text, fault: "length" });
    else if (clue.length > PACK_LIMITS.clue) checked.leftOut.push({ text, fault: "long-clue" });
    else if (seen.has(name)) checked.leftOut.push({ text, fault: "twice" });
    else checked.words.push(one);
    seen.add(name);
  }
  return checked;
}
