import { readLanguage } from "@/catalog/folder";
import { translator } from "@/catalog/strings";
import { SHIPPED } from "@/test/languages";
import { describeLetters } from "./describe";

const t = translator("en");
const noteOf = (code: string) =>
  describeLetters(readLanguage(code).settings.letters, t)
    .replace(/[\u2068\u2069]/g, "")
    .replaceAll("\u00a0", " ");

test.each([
  ["ru", "These count as the same letter: е = ё."],
  ["he", "מ = ם"],
  ["hr", "Each of these is one letter: dž · lj · nj."],
  ["fr", "Each of these takes more than one tile: œ · æ."],
  ["hi", "Vowel signs"],
  ["ko", "taken apart"],
  ["ja", "Latin letters"],
  ["zh", "two tiles"],
])("the note on %s says “%s”", (code, text) => expect(noteOf(code)).toContain(text));

test("plain letters need no note", () => expect(noteOf("pl")).toBe(""));

test("a language with a note of its own has one in any other, and none is long", () => {
  for (const code of SHIPPED) {
    if (readLanguage(code).settings.note) expect([code, noteOf(code)]).not.toEqual([code, ""]);
    expect(noteOf(code).length).toBeLessThan(400);
  }
});
