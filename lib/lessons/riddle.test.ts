import { makeChallengeCode } from "@/lib/puzzle/challenge";
import { identity } from "@/lib/letters/letters";
import { anyWord, english } from "@/test/games";
import { comingWords, shippedWords, vocabularyOf } from "@/test/lesson-words";
import { addressOf, parsePlace } from "./address";
import { makeRiddleCode, newRiddleCode, parseRiddleCode } from "./riddle-code";
import { gameOfRiddle, judgeGuess } from "./riddle-game";

const [answer, ...rows] = ["stare", "mogul", "stave", "aster"].map(english.read);
const riddle = { answer, rows };
const code = makeRiddleCode("en", riddle);

describe("a riddle's code", () => {
  test.each([code, `${code}.`, `${code.toUpperCase()}%20Bye`, `${code.slice(0, 20)}%0A${code.slice(20)}`])(
    "is read from %s",
    (text) => expect(parseRiddleCode("en", text, english)).toEqual(riddle),
  );

  test("is refused if it is cut off or changed anywhere", () => {
    const damaged = [...code].flatMap((sign, at) => [
      code.slice(0, at),
      code.slice(0, at) + (sign === "a" ? "z" : "a") + code.slice(at + 1),
    ]);
    expect(damaged.filter((text) => parseRiddleCode("en", text, english))).toEqual([]);
  });

  test.each([
    ["another language's", makeRiddleCode("de", riddle)],
    ["a challenge's", makeChallengeCode("en", "stare")],
    ["one without rows", makeRiddleCode("en", { answer, rows: [] })],
    ["one that shows its answer", makeRiddleCode("en", { answer, rows: [answer] })],
    ["one of mixed lengths", makeRiddleCode("en", { answer, rows: [english.read("star")] })],
    ["one with other signs", makeRiddleCode("en", { answer, rows: [english.read("<b>hi")] })],
  ])("is not %s", (_, text) => expect(parseRiddleCode("en", text, english)).toBeUndefined());
});

test("a guess is told the row that it does not fit, and any word that fits them all solves the riddle", () => {
  const game = gameOfRiddle("en", { answer, rows: rows.slice(0, 2) });
  const judge = (word: string) => judgeGuess(game, english.read(word), anyWord);
  expect(judge("store").refusal).toMatchObject({ reason: "contradicts", row: 1 });
  expect(judge("trade").refusal).toMatchObject({ reason: "contradicts", row: 2 });
  expect(["stare", "stake"].map((word) => judge(word).found?.spelling)).toEqual(["stare", "stake"]);
});

test("new riddles differ, and their links spoil nothing two weeks later", () => {
  const language = shippedWords("hu");
  const vocabulary = vocabularyOf(language, 400);
  const coming = comingWords(language, 414);
  const riddles = [..."abcdefgh"].map((seed) =>
    parseRiddleCode("hu", newRiddleCode("hu", vocabulary, seed)!, language.letters)!,
  );
  expect(new Set(riddles.map((each) => each.answer.spelling)).size).toBeGreaterThan(6);
  const used = riddles.flatMap((each) => [each.answer, ...each.rows]);
  expect(used.filter((word) => coming.has(identity(word)))).toEqual([]);
});

test.each([
  ["?lesson=3", { lesson: 3 }],
  ["?riddle", { riddle: true }],
  ["?riddle#r=abc", { riddle: true, code: "abc" }],
  ["?riddle%23r%3Dabc", { riddle: true, code: "abc" }],
  ["?riddle#r=", { riddle: true, code: "" }],
  ["?lesson=6", undefined],
  ["?lesson=1.5", undefined],
  ["", undefined],
])("the address %s", (address, place) => {
  const read = (text: string) => parsePlace(new URL(`https://example.org/en/learn${text}`));
  const found = read(address);
  expect(found).toEqual(place);
  expect(found && read(addressOf(found))).toEqual(place);
});
