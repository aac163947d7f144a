// Tells a language's letters from those that came in with a loan word or a typing slip.

/** In a long list, a Latin letter in fewer than one word in this many is foreign. */
const RARE = 2000;
/**
 * So is a letter in only a word or two, if that is under one word in this many. A class's short list therefore
 * loses nothing.
 */
const SCARCE = 250;
const FEW = 2;
/** A letter whose accent is common may be this rare, as French `ë` is beside `ï`. */
const VERY_RARE = 10_000;
/** A list that uses this share of a keyboard is taken to have the rest of it too. */
const MOST_OF_A_KEYBOARD = 0.8;

/** Whether the language sorts it as a letter of its own, as Swedish does `å` and English does not. */
function sortsApart(letter: string, code: string): boolean {
  const [base = letter] = letter.normalize("NFD");
  const differs = (locale: string[]): boolean =>
    new Intl.Collator(locale, { sensitivity: "base" }).compare(letter, base) !== 0;
  return differs([code, "en"]) && !differs(["en"]);
}

/** The words' characters that belong to the language, most common first. `keyboards` are the keys of known layouts. */
export function ownCharacters(
  words: readonly string[],
  code: string,
  keyboards: readonly string[][],
): string[] {
  const distinct = new Set(words);
  const counts = new Map<string, number>();
  for (const word of distinct)
    for (const character of new Set(word)) counts.set(character, (counts.get(character) ?? 0) + 1);
  const isCommon = (character: string): boolean => {
    const count = counts.get(character) ?? 0;
    if (count <= FEW) return count >= distinct.size / SCARCE;
    // Other scripts respell their loan words, so their rare letters are their own.
    return count >= distinct.size / RARE || !/[\p{Script=Latin}\p{Script=Inherited}]/u.test(character);
  };
  const characters = [...counts].sort((a, b) => b[1] - a[1]).map(([character]) => character);
  const common = characters.filter(isCommon);

  // In a few hundred words `q` or `ú` may occur only once. It is kept if its keyboard or its accent is common in
  // the list.
  const accentOf = (character: string): string => character.normalize("NFD").slice(1);
  const keyboard =
    keyboards.find((keys) => keys.filter(isCommon).length >= MOST_OF_A_KEYBOARD * keys.length) ?? [];
  const hasCommonAccent = (character: string): boolean =>
    accentOf(character) !== "" && common.some((other) => accentOf(other) === accentOf(character));
  const hasCompany = (character: string): boolean =>
    distinct.size < RARE
      ? keyboard.includes(character) || hasCommonAccent(character)
      : hasCommonAccent(character) && (counts.get(character) ?? 0) > Math.max(FEW, distinct.size / VERY_RARE);
  return characters.filter(
    (character) => isCommon(character) || sortsApart(character, code) || hasCompany(character),
  );
}
