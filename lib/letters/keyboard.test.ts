import { readLanguage } from "@/catalog/folder";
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
