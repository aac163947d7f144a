import fc from "fast-check";
import { readGuesses, readLanguage } from "@/catalog/folder";
import { cases } from "@/test/cases";
import { SHIPPED } from "@/test/languages";

test.each(cases("tiles"))("$locale: $word ($why)", ({ locale, word, tiles }) => {
  expect(readLanguage(locale).letters.read(word).tiles.join(" ")).toBe(tiles.normalize("NFC"));
});

test("ß is shown as ẞ, and zero-width and direction marks are dropped", () => {
  const { letters } = readLanguage("de");
  expect(letters.read("\u200eGrö\u200bße").tiles.map(letters.capital).join("")).toBe("GRÖẞE");
});

test("only the last tile shows a final form", () => {
  const { letters } = readLanguage("he");
  expect([letters.shape("מ", true), letters.shape("ם", false), letters.shape("ל", true)]).toEqual([
    "ם",
    "מ",
    "ל",
  ]);
});

const WORDS_AT_ONCE = 20;

describe.each(SHIPPED)("%s", (locale) => {
  const language = readLanguage(locale);
  const { letters } = language;
  // One language's at a time: all of them together fill gigabytes.
  let words = [];
  beforeAll(() => void (words = readGuesses(language).map(letters.read)));
  afterAll(() => void (words = []));

  test("every word has the tiles that Intl.Segmenter gives, apart from declared digraphs and conjuncts", () => {
    const segmenter = new Intl.Segmenter(locale);
    // Unicode joins the conjuncts of some scripts only: not Kannada's.
    const { conjuncts } = language.settings.letters;
    const seam =
      conjuncts &&
      new RegExp(
        `(?<=[${conjuncts.consonants}]\\p{M}*${conjuncts.virama}),(?=[${conjuncts.joining ?? conjuncts.consonants}])`,
        "gu",
      );
    const alphabet = new Set(letters.alphabet);
    const clustersOf = ({ tiles }) =>
      tiles.map((tile) => (alphabet.has(tile) ? [...tile].join() : tile)).join();
    const differing = [];
    // Starting a segmentation costs more than a word does, so each one gets several lines.
    for (let start = 0; start < words.length; start += WORDS_AT_ONCE) {
      const batch = words.slice(start, start + WORDS_AT_ONCE);
      const text = batch.map(({ spelling }) => letters.normalize(spelling)).join("\n");
      const clusters = Array.from(segmenter.segment(text), ({ segment }) => segment).join();
      const lines = (seam ? clusters.replace(seam, "") : clusters).split(",\n,");
      differing.push(...batch.filter((word, index) => lines[index] !== clustersOf(word)));
    }
    expect(differing.slice(0, 5)).toEqual([]);
  });

  test("a capital is one tile, with the same key", () => {
    const tiles = [...new Set(words.flatMap((word) => word.tiles))];
    expect(
      tiles.filter(
        (tile) => letters.read(letters.capital(tile)).keys.join() !== letters.read(tile).keys.join(),
      ),
    ).toEqual([]);
  });

  test("case and Unicode form do not matter", () => {
    fc.assert(
      fc.property(fc.nat(words.length - 1), (index) => {
        const { tiles, keys } = words[index];
        expect(letters.read(tiles.map(letters.capital).join("").normalize("NFD")).keys).toEqual(keys);
      }),
    );
  });
});
