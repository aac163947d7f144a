import { readLanguage } from "@/catalog/folder";
import { EMPTY_DRAFT, typeText } from "./draft";
import { hasForeignLetter, isTypable, textOfKey } from "./keyboard";

test.each([
  ["he", "t", "KeyT", false, "א"],
  ["he", "T", "KeyT", true, "א"],
  ["he", "q", "KeyA", false, "ש"],
  ["he", "ö", "Semicolon", false, "ף"],
  ["he", "ש", "KeyZ", false, "ש"],
  ["hi", "K", "KeyK", true, "ख"],
  ["hi", "K", "KeyK", false, "क"],
  ["ur", "u", "KeyU", false, "ء"],
  ["ur", "U", "KeyU", true, "ئ"],
  ["ur", "O", "KeyO", true, "ۃ"],
  ["fa", "F", "KeyF", true, "إ"],
  ["ta", "]", "BracketRight", false, "ஞ"],
  ["de", "z", "KeyY", false, "z"],
])("%s: %s at %s (Shift %s) types %s", (locale, key, code, shiftKey, text) => {
  const { settings, letters } = readLanguage(locale);
  expect(textOfKey({ key, code, shiftKey }, settings.keyboards[0], letters)).toBe(text);
});

test.each([
  ["ar", "\ufefb", "ل ا"],
  ["ar", "\ufef5", "ل آ"],
  ["ar", "\ufef7", "ل أ"],
  ["ar", "\ufef9", "ل إ"],
  ["fa", "\ufefb\ufb56", "ل ا پ"],
  ["en", "\ufb01ＮＤ", "f i n d"],
])("%s: the presentation forms %s are the letters %s", (locale, text, tiles) => {
  const { letters } = readLanguage(locale);
  expect([isTypable(text, letters), letters.read(text).tiles.join(" ")]).toEqual([true, tiles]);
});

test.each([
  ["ja", "冷蔵庫", true],
  ["ja", "朝ご飯", true],
  ["ja", "コーヒー", false],
  ["ja", "gakkou", false],
  ["ko", "韓국", true],
  ["en", "стare", true],
  ["en", " Cafe\u0301!", false],
  ["ar", "كـتاب", false],
  ["uz", "bogʻ", false],
  ["hy", "լույս", false],
])("%s: %s has a foreign letter: %s", (locale, text, expected) => {
  expect(hasForeignLetter(text, readLanguage(locale).letters)).toBe(expected);
});

test("a letter's older spelling, with a joiner, is the same word", () => {
  const { letters } = readLanguage("ml");
  expect(letters.read("നല്\u200dകുക")).toEqual(letters.read("നൽകുക"));
  expect(letters.read("നൽകുക").tiles).toHaveLength(4);
});

describe("a conjunct that is written with a joiner", () => {
  const { letters } = readLanguage("si");
  const QUESTION = "ප්\u200dරශ්නය";

  test.each([QUESTION, "ප්රශ්නය"])("is one tile of the same word, typed with or without it: %s", (text) => {
    const tiles = ["ප්ර", "ශ්", "න", "ය"];
    expect(letters.read(text)).toMatchObject({ spelling: QUESTION, tiles, inner: [["ර"], [], [], []] });
    const typed = [...text].reduce((draft, key) => typeText(draft, key, 4, letters), EMPTY_DRAFT);
    expect(typed.tiles).toEqual(tiles);
  });

  test("is shown with it", () => {
    expect([letters.capital("ප්ර"), letters.shape("ද්යා", false)]).toEqual(["ප්\u200dර", "ද්\u200dයා"]);
  });

  test("is not made of other consonants", () => {
    expect(letters.read("කාර්\u200dයය")).toMatchObject({ spelling: "කාර්යය", tiles: ["කා", "ර්", "ය", "ය"] });
    expect(letters.read("අක්\u200dෂර").tiles).toEqual(["අ", "ක්", "ෂ", "ර"]);
  });
});

test.each([
  ["si", "අාදරය", "ආ ද ර ය"],
  ["si", "එ්කකය", "ඒ ක ක ය"],
  ["si", "ක\u0dd9\u0dcf\u0dcaප්පය", "කෝ ප් ප ය"],
])("%s: the keys %s make the tiles %s", (locale, keys, tiles) => {
  const { letters } = readLanguage(locale);
  const typed = [...keys].reduce((draft, key) => typeText(draft, key, 4, letters), EMPTY_DRAFT);
  expect([typed.tiles.join(" "), letters.read(keys).tiles.join(" ")]).toEqual([tiles, tiles]);
});
