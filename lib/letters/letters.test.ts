import fc from "fast-check";
import { listLocales, readGuesses, readLanguage } from "@/catalog/folder";
import { cases } from "@/test/cases";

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

describe.each(listLocales())("%s", (locale) => {
  const language = readLanguage(locale);
  const { letters } = language;
  const words = readGuesses(language).map(letters.read);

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
    const segments = (word) => {
      const clusters = Array.from(
        segmenter.segment(letters.normalize(word.spelling)),
        ({ segment }) => segment,
      ).join();
      return seam ? clusters.replace(seam, "") : clusters;
    };
    expect(
      words
        .filter(
          (word) =>
            segments(word) !==
            word.tiles.flatMap((tile) => (letters.alphabet.includes(tile) ? [...tile] : tile)).join(),
        )
        .slice(0, 5),
    ).toEqual([]);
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
