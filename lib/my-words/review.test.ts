import { readGoals, readLanguage } from "@/catalog/folder";
import { english } from "@/test/games";
import { outcome, playAll } from "../games/play";
import { checkWords } from "../pack/check";
import { makePackCode, parsePackCode } from "../pack/code";
import { listOf, tableOf } from "../pack/intake";
import type { Clued } from "../pack/pack";
import { packOfWords } from "./as-pack";
import { makeFlashCards } from "./flash-cards";
import { clueOf, reviewLexicon, reviewOf, shuffledTiles } from "./review";
import { reviewedWord, startedWord } from "./schedule";

const WORD = startedWord({ locale: "en", spelling: "beget" }, 1000);

test("a game takes any letters, and ends after four guesses", () => {
  const after = (...moves: string[]) =>
    playAll(reviewOf(WORD, 1000, english)!, moves, reviewLexicon(english));
  expect(outcome(after("aaaaa", "bbbbb", "ccccc", "beget")!)).toBe("won");
  expect(outcome(after("aaaaa", "bbbbb", "ccccc", "ddddd")!)).toBe("lost");
  expect(after("ab1de")).toBeUndefined();
});

test("a finished game can be shown again, until the word starts over", () => {
  const ending = (moves: string[], isFound: boolean) =>
    outcome(reviewOf(reviewedWord(WORD, moves, isFound, 2000), 1000, english)!);
  expect([ending(["beget"], true), ending(["crane"], false)]).toEqual(["won", "lost"]);
  expect(reviewOf(startedWord(WORD, 2000), 1000, english)).toBeUndefined();
});

test.each([
  ["en", "crane", "a machine that lifts, like a Crane’s neck", "a machine that lifts, like a ___’s neck"],
  ["es", "hotel", "hotel", undefined],
  ["es", "limón", "limon; lemon", "___; lemon"],
  ["es", "hotel", undefined, undefined],
])("the clue of %s %s does not give it away", (locale, spelling, meaning, clue) => {
  expect(clueOf(readLanguage(locale).letters.read(spelling), meaning)).toBe(clue);
});

describe.each(["en", "he", "hi", "ko", "vi", "zh"])("the goals of %s", (locale) => {
  const language = readLanguage(locale);
  const { letters } = language;
  const spellings = readGoals(language)
    .daily.slice(0, 200)
    .map(({ spelling }) => spelling);

  test("are shuffled into the same tiles in another order", () => {
    for (const word of spellings.map(letters.read)) {
      const tiles = word.tiles.map((tile) => letters.shape(tile, false));
      const shuffled = shuffledTiles(word, letters);
      expect(shuffled).not.toEqual(tiles);
      expect(shuffled.sort()).toEqual(tiles.sort());
    }
  });

  test("all reach the editor of packs, with their clues", () => {
    const pack = packOfWords(
      { locale, letters },
      "",
      spellings.map((spelling): Clued => [spelling, 'a "b", c; d']),
    );
    const { rows } = tableOf(listOf(pack.words));
    expect(checkWords(rows, pack.game, { locale, settings: language.settings }).clued).toEqual(pack.words);
  });
});

test("a pack of too many words, with too long a clue, still opens", async () => {
  const words = Array.from({ length: 2000 }, (_, index): Clued => [`word${index}`, `a${"😀".repeat(200)}`]);
  const pack = packOfWords({ locale: "en", letters: english }, "My words", words);
  expect(pack.words).toHaveLength(500);
  expect(await parsePackCode(await makePackCode(pack))).toMatchObject({ pack });
});

test("a flash card is one line of two fields, in which all text stays text", () => {
  const words: Clued[] = [
    ["zapał", "zeal; ardor, fire"],
    ["#a", '=1+1 <b>"x"</b> &\t[sound:y]\nz'],
    ["bare", ""],
  ];
  expect(makeFlashCards("pl", words).split("\n")).toEqual([
    "#separator:Tab",
    "#html:true",
    "#tags:wordherd pl",
    "zapał\tzeal; ardor, fire",
    "&#35;a\t&#61;1+1 &#60;b&#62;&#34;x&#34;&#60;/b&#62; &#38; &#91;sound:y] z",
    "bare\t",
    "",
  ]);
});
