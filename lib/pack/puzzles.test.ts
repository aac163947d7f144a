import { jest } from "@jest/globals";
import { readGoals, readLanguage } from "@/catalog/folder";
import { boardOn } from "@/test/boards";
import { SHIPPED } from "@/test/languages";
import { packOf, wordsIn } from "@/test/packs";
import { outcome } from "../games/play";
import { keysFor, rowsOf } from "../letters/keyboard";
import { keyboardFor } from "./keys";
import { outlineOf } from "./outline";
import type { Pack } from "./pack";
import { gameOf, lexiconFor, playOf, triesFor } from "./puzzles";
import { replay } from "./replay";
import { withoutSigns } from "./spelling";
import { lettersToType } from "./typing";

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const firstOutline = (pack: Pack) =>
  outlineOf(
    wordsIn(pack)[0],
    pack.words.map(([text]) => text),
  );

function typed(pack: Pack, keys: Iterable<string>, list?: () => undefined, via: "key" | "tap" = "tap") {
  const words = wordsIn(pack);
  const lexicon = lexiconFor(words[0], words, list);
  const letters = lettersToType(
    firstOutline(pack),
    words[0].alphabet,
    readLanguage(pack.locale).settings.letters,
  );
  const clean = (text) => withoutSigns(text, letters);
  const { world, controller } = boardOn(gameOf(words[0]), lexicon, { letters, clean }).type(keys, via);
  return { game: world.game, ...controller.state };
}

function keyboardOf(pack: Pack) {
  const [{ alphabet }] = wordsIn(pack);
  return keyboardFor(firstOutline(pack), alphabet, readLanguage(pack.locale).settings.keyboards[0]);
}

test.each([
  ["en", "February", "f e b r u a r y"],
  ["en", "doesn’t", "d o e s n ’t"],
  ["en", "ice cream", "i c e  c r e a m"],
  ["en", "'tis a.m.", "'t i s  a .m ."],
  ["en", "Straße", "s t r a ß e"],
  ["en", "молоко", "м о л о к о"],
  ["en", "किताब", "कि ता ब"],
  ["en", "שָׁלוֹם", "שָׁ ל וֹ ם"],
  ["he", "ג׳ירפה", "ג ׳י ר פ ה"],
  ["he", "בית ספר", "ב י ת  ס פ ר"],
  ["he", "T-shirt", "t -s h i r t"],
  ["ja", "February", "f e b r u a r y"],
])("on the page of %s, %s is shown as given and can be typed and tapped", (locale, text, shown) => {
  const pack = packOf([text], { locale });
  const [one] = wordsIn(pack);
  const { word, signs, alphabet } = one;
  expect(
    signs
      .map((sign, place) => sign + (word.tiles[place] ?? ""))
      .join(" ")
      .trim(),
  ).toBe(shown.normalize("NFC"));
  const taps = keysFor(keyboardOf(pack), alphabet.letters)(word) ?? [];
  for (const keys of [text, word.tiles.join(""), taps]) {
    const { game } = typed(pack, [...keys, "\n"]);
    expect(replay(one, playOf(game, 0, 0).moves)).toBe("won");
    expect(outcome(typed({ ...pack, game: "wordguess" }, keys).game)).toBe("won");
  }
});

test("a pack has no readings, so characters and pinyin are won as they are written, with any guess", () => {
  for (const text of ["画蛇添足", "huashetz"]) {
    const pack = packOf([text], { locale: "zh" });
    expect(wordsIn(pack).map(({ hasList }) => hasList)).toEqual([false]);
    expect(outcome(typed(pack, `${text}\n`).game)).toBe("won");
  }
});

test("in every language of letters, its own words need no further key and are won by typing them", () => {
  for (const locale of SHIPPED.filter((code) => !readLanguage(code).letters.isPaired)) {
    const language = readLanguage(locale);
    const texts = readGoals(language)
      .daily.slice(0, 20)
      .map(({ spelling }) => spelling);
    expect([locale, wordsIn(packOf(texts, { locale })).filter(({ hasList }) => !hasList)]).toEqual([
      locale,
      [],
    ]);
    const pack = packOf(texts, { locale });
    expect(keyboardOf(pack).rows).toEqual(language.settings.keyboards[0].rows);
    expect([locale, outcome(typed(pack, `${texts[0]}\n`).game)]).toEqual([locale, "won"]);
  }
});

test.each([
  [["đất"], "ddaats\n"],
  [["đất nước"], "ddaats nuowcs\n"],
  [["buổi sáng"], "buooir sangs\n"],
  [["bàn ăn"], "banf ax\bawn\n"],
  [["bàn ăn"], "bàn ăn\n"],
  [["taxi", "đất"], "taxi\n"],
  [["wifi", "đất"], "wifi\n"],
  [["teacher", "flower"], "teacher\n"],
])("in the Vietnamese pack %j, the keys %j spell the first word", (texts, keys) => {
  const { game } = typed(packOf(texts, { locale: "vi" }), keys, undefined, "key");
  expect(game.moves.map(({ tiles }) => tiles.join(""))).toEqual([texts[0].replace(" ", "")]);
});

test("Telex also works in a pack's Wordguess", () => {
  const { game } = typed(packOf(["đưa"], { locale: "vi", game: "wordguess" }), "dd uw a\n", undefined, "key");
  expect([game.moves.length, outcome(game)]).toEqual([3, "won"]);
});

test("added keys are those of the whole pack, up to a keyboard's worth", () => {
  expect(keyboardOf(packOf(["cat", "Straße", "smørrebrød"])).rows[0]).toBe("ß ø");
  const many = Array.from({ length: 200 }, (_, index) =>
    String.fromCodePoint(0x4e00 + index, 0x5e00 + index),
  );
  const keys = rowsOf(keyboardOf(packOf(many))).flat();
  expect([keys.length, keys.filter((key) => many[0].includes(key)).length]).toEqual([40, 2]);
});

test("where guesses must be real, the pack's own words are", () => {
  const pack = packOf(["zorp", "blix"]);
  const nothingListed = () => undefined;
  expect(typed(pack, "qqqq\n").game.moves).toHaveLength(1);
  expect(typed(pack, "qqqq\n", nothingListed).refusal).toEqual({ reason: "not-a-word" });
  expect(typed(pack, "blix\nzorp\n", nothingListed).game.moves).toHaveLength(2);
  expect(wordsIn(packOf(["cat", "crane", "Straße"])).map(({ hasList }) => hasList)).toEqual([
    false,
    true,
    false,
  ]);
});

test("tries suit the length", () => {
  const { settings } = readLanguage("en");
  const tries = (game: Pack["game"]) => [2, 3, 5, 9, 15].map((length) => triesFor(game, length, settings));
  expect(tries("colors")).toEqual([9, 8, 6, 7, 9]);
  expect(tries("mastermind")).toEqual([13, 12, 10, 14, 20]);
  expect(tries("wordguess")).toEqual([11, 10, 8, 8, 8]);
});
