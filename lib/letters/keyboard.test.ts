import { readLanguage } from "@/catalog/folder";
import { textOfKey } from "./keyboard";

test.each([
  ["he", "t", "KeyT", false, "א"],
  ["he", "T", "KeyT", true, "א"],
  ["he", "q", "KeyA", false, "ש"],
  ["he", "ö", "Semicolon", false, "ף"],
  ["he", "ש", "KeyZ", false, "ש"],
  ["hi", "K", "KeyK", true, "ख"],
  ["hi", "K", "KeyK", false, "क"],
  ["de", "z", "KeyY", false, "z"],
])("%s: %s at %s (Shift %s) types %s", (locale, key, code, shiftKey, text) => {
  const { settings, letters } = readLanguage(locale);
  expect(textOfKey({ key, code, shiftKey }, settings.keyboards[0], letters)).toBe(text);
});
