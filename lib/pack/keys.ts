// The keys for a pack's word: the language's, and rows for the letters that it lacks.
import { grid } from "../letters/grid";
import type { Keyboard } from "../letters/rules";
import type { Outline } from "./outline";
import type { Alphabet } from "./spelling";

const LATIN_ROWS = ["q w e r t y u i o p", "a s d f g h j k l", "z x c v b n m"];

export function keyboardFor(
  { keys, isAllForeign }: Outline,
  { needsLatin }: Alphabet,
  keyboard: Keyboard,
): Keyboard {
  const { name, rows, secondRows, byPosition } = keyboard;
  const inRows = grid(keys.filter((key) => !needsLatin || !/[a-z]/.test(key))).map((row) => row.join(" "));
  const added = needsLatin ? [...inRows, ...LATIN_ROWS] : inRows;
  if (isAllForeign) return { name, rows: added };
  return {
    ...keyboard,
    rows: [...added, ...rows],
    secondRows: secondRows && [...added, ...secondRows],
    byPosition: needsLatin ? undefined : byPosition,
  };
}
