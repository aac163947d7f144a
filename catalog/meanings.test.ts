import { SHIPPED } from "@/test/languages";
import { readGoals, readLanguage } from "./folder";
import { basicWords, readMeanings } from "./meanings";

const OF_ENGLISH = "ar de es fr hi id ja pt ru zh".split(" ");

test.each(SHIPPED)("%s explains nearly all of its goals, and has some 300 basic ones", (code) => {
  const language = readLanguage(code);
  const { all, daily } = readGoals(language);
  const meanings = readMeanings(language);
  const isEnglish = code === "en";
  expect([...meanings.keys()]).toEqual(isEnglish ? OF_ENGLISH : ["en"]);
  for (const words of meanings.values()) {
    expect(words.size / (isEnglish ? daily : all).length).toBeGreaterThan(0.95);
    expect([...words.values()].filter(({ text }) => text.split(/[;；؛]/).length > 2)).toEqual([]);
  }
  const basic = new Set(basicWords(meanings));
  expect(basic.size).toBeLessThan(400);
  expect(daily.filter(({ spelling }) => basic.has(spelling)).length).toBeGreaterThan(150);
  expect(language.settings.meanings).toBe("model");
});
