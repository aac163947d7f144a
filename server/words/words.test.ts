import { readWordFile } from "@/catalog/word-files";
import { parseWordFile } from "@/lib/language/word-file";
import { languageOf, lexiconOf } from "./words";

test.each(["en", "fr", "he"])("the server takes a word of %s exactly as a page does", async (code) => {
  const language = languageOf(code);
  const { letters, settings } = language;
  const onPage = parseWordFile(readWordFile(language, settings.length), letters)!;
  const listed = [...onPage.spellings.filter((_, index) => index % 97 === 0), ...onPage.blocked];
  const typed = listed
    .flatMap((word) => [word, word.normalize("NFD").replace(/\p{M}/gu, ""), [...word].reverse().join("")])
    .map(letters.read);
  const found = typed.map((await lexiconOf(code)).find);
  expect(found).toEqual(typed.map(onPage.find));
  expect(new Set(found.map(Boolean)).size).toBe(2);
});

test("other work goes on while a list is read, and it is read once", async () => {
  let turns = 0;
  let isRead = false;
  const both = Promise.all([lexiconOf("de"), lexiconOf("de")]).finally(() => (isRead = true));
  for (; !isRead; turns++) await new Promise(setImmediate);
  const [first, second] = await both;
  expect(first).toBe(second);
  expect(turns).toBeGreaterThan(5);
});
