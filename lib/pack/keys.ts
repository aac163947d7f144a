// The keys for a pack's word: the language's, and rows for the letters that it lacks.
import { grid } from "../letters/grid";
import type { Keyboard } from "../letters/rules";
import { shuffled } from "../puzzle/hash";
import { lackedIn, withoutSigns, type Alphabet } from "./spelling";

const MOST_ADDED = 40;
const LATIN_ROWS = ["q w e r t y u i o p", "a s d f g h j k l", "z x c v b n m"];

/** The letters of the pack's other words are there too, so that the keys do not give this one away. */
function addedKeys(text: string, { own, added }: Alphabet): string[] {
  const needed = new Set(lackedIn(text, own));
  const others = shuffled(added, text).filter((key) => !needed.has(key));
  return [...needed, ...others.slice(0, Math.max(0, MOST_ADDED - needed.size))].sort();
}

export function keyboardFor(text: string, alphabet: Alphabet, keyboard: Keyboard): Keyboard {
  const { own, needsLatin } = alphabet;
  const { name, rows, secondRows, byPosition } = keyboard;
  const keys = addedKeys(text, alphabet);
  const inRows = grid(keys.filter((key) => !needsLatin || !/[a-z]/.test(key))).map((row) => row.join(" "));
  const added = needsLatin ? [...inRows, ...LATIN_ROWS] : inRows;
  const isAllForeign = !own.read(withoutSigns(text, own)).tiles.some(([first = ""]) => own.isTile(first));
  if (isAllForeign) return { name, rows: added };
  return {
    ...keyboard,
    rows: [...added, ...rows],
    secondRows: secondRows && [...added, ...secondRows],
    byPosition: needsLatin ? undefined : byPosition,
  };
}
