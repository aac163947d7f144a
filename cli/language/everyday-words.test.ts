import { readGuesses, readLanguage } from "@/catalog/folder";
import { readSample } from "@/catalog/sample";
import { identity } from "@/lib/letters/letters";
import { SHIPPED } from "@/test/languages";

// Each row stands for a kind of form that the language's spelling dictionary lacks.
test.each([
  ["ko", "있는 좋은 같은"],
  ["ta", "இன்றிரவு பேசுகிறேன் பசுக்கள்"],
  ["bn", "ওদেরকে সমস্যাটা লোকটাকে"],
  ["ur", "خرگوش بکواس شاباش"],
  ["hi", "समझाओ बताओगे"],
  ["hu", "lányod almák házad"],
  ["fa", "چمدون"],
  ["id", "sirup kecoa nolak milih ngaku nyewa"],
  ["uk", "м'ясом пір’їн вʼязав"],
  ["be", "аб'ява вып’ем"],
  ["fi", "futis"],
  ["ru", "чипсы стейк"],
  ["it", "siedi siedo"],
  ["es", "póker"],
  ["en", "morph leant"],
  ["ja", "たべました のみません よみたくて のんじゃう みられない"],
  ["th", "ผัดไทย เจ็บขา ปลานิล"],
  ["zh", "盛情难却 快快乐乐 关键时刻"],
  ["ne", "लेखिरहे भनिदेऊ गाउँतिर"],
  ["he", "מטריה עוגיה"],
  ["si", "බලපන් ඔයාටත් ගෙදරද"],
  ["lo", "ຕູ້ເຢັນ ຊັກຜ້າ ໂຕງົວ ປີ້ງໝູ"],
  ["cy", "nghoed mhobl"],
  ["nb", "skoen poesi"],
  ["vi", "nướu"],
  ["he", "מזרון"],
  ["zh", "平平安安"],
  ["en", "maths"],
  ["de", "riech"],
  ["el", "δώστο"],
  ["hr", "pizzu"],
  ["hi", "शॉर्टकट"],
  ["ja", "ねています"],
])("%s accepts %s", (code, words) => {
  const language = readLanguage(code);
  const keysOf = (word: string): string => identity(language.letters.read(word));
  const guesses = readGuesses(language);
  // Splitting a whole list into tiles is slow, so that is left for a word that the list spells another way.
  const unlisted = words.split(" ").filter((word) => !guesses.includes(word));
  const accepted = new Set(unlisted.length > 0 ? guesses.map(keysOf) : []);
  expect(unlisted.filter((word) => !accepted.has(keysOf(word)))).toEqual([]);
});

test("every shipped language has a sample to measure its coverage on", () => {
  expect(SHIPPED.filter((code) => readSample(readLanguage(code)).length < 100)).toEqual([]);
});
