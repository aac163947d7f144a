import fc from "fast-check";
import { packOf } from "@/test/packs";
import { correctedMarks } from "../groups/pack-marks";
import { canonical } from "../history/order";
import { makePackCode, parsePackCode } from "./code";
import { correctionOf, looksNew, movedMarks, movedPlays, placesIn } from "./correction";
import { courseOf } from "./course";
import { idOf, originalOf, type Pack } from "./pack";
import { PACKS, type PackProgress, type Play } from "./progress";

const pack = packOf(["cat", "dgo", "hen", "owl"]);
const won: Play = { round: 0, moves: ["cat"], result: "won", at: 1 };

test("every version names the first, and is later whatever the clock says", async () => {
  const second = correctionOf(pack, packOf(["cat", "dog"]), 500);
  const third = correctionOf(second, packOf(["cat"]), 100);
  expect(third.correction).toEqual({ of: idOf(pack), at: 501 });
  expect([pack, second, third].map(originalOf)).toEqual(Array(3).fill(idOf(pack)));
  expect(await parsePackCode(await makePackCode(third))).toMatchObject({ pack: third });
});

test("a word keeps its result when it moves or gets another clue or capital, but not in another game", () => {
  const next: Pack = {
    ...pack,
    words: [
      ["owl", "it hoots"],
      ["dog", ""],
      ["Cat", ""],
    ],
  };
  const places = placesIn(next, pack);
  expect(movedMarks("1110", places)).toBe("0.1");
  expect(movedPlays({ first: { 0: won, 1: won }, again: { 3: won } }, places)).toEqual({
    first: { 2: won },
    again: { 0: won },
  });
  expect(movedMarks("1110", placesIn({ ...next, game: "wordguess" }, pack))).toBe("");
});

test("after any edit, each word has its own earlier mark or none", () => {
  const words = fc.shuffledSubarray(["cat", "dog", "hen", "owl", "fox", "ant"], { minLength: 1 });
  fc.assert(
    fc.property(words, words, fc.stringMatching(/^[01.]{0,6}$/), (before, after, marks) => {
      const moved = movedMarks(marks, placesIn(packOf(after), packOf(before)));
      expect([...moved.padEnd(after.length, ".")]).toEqual(
        after.map((word) => marks[before.indexOf(word)] ?? "."),
      );
    }),
  );
});

test("a word that is listed twice keeps both results", () => {
  expect(movedMarks("1.0", placesIn(packOf(["cat", "cat"]), packOf(["cat", "dog", "cat"])))).toBe("10");
});

test.each([
  [["cat", "dog", "hen", "owl"], "Week 3", false],
  [["cat", "dgo", "hen", "owl"], "Week three", false],
  [["cat", "dog", "hen", "owl"], "Week 4", true],
  [["cat", "fox", "ant", "bee"], "Week 3", true],
])("%j named %s looks like a new pack: %s", (words, title, expected) => {
  expect(looksNew(pack, packOf(words, { title }))).toBe(expected);
});

test("a corrected clue leaves a shuffled pack in its order", () => {
  const shuffled = packOf(
    [..."abcdefghij"].map((letter) => letter + letter),
    { order: "shuffled" },
  );
  const next = correctionOf(
    shuffled,
    { ...shuffled, words: shuffled.words.map(([text]) => [text, "clue"]) },
    1,
  );
  const plays = { first: Object.fromEntries(shuffled.words.map((_, index) => [index, won])), again: {} };
  expect(courseOf(next, plays, 1).results).toEqual(courseOf(shuffled, plays, 1).results);
});

const about = { code: "1z", locale: "en", title: "", size: 4 };
const released: PackProgress = { version: 1, id: idOf(pack), about, usedAt: 1, first: { 0: won }, again: {} };

test("a maker stays one in a merge with a player's or a released entry, in either order", () => {
  const made = { ...released, isMaker: true };
  for (const other of [released, { ...released, isMaker: false }])
    for (const merged of [PACKS.merge(made, other), PACKS.merge(other, made)])
      expect(canonical(merged)).toBe(canonical(made));
});

test("starting over before a correction does not undo a miss", () => {
  expect([correctedMarks("0", released), correctedMarks("0", { ...released, isRestarted: true })]).toEqual([
    "1",
    "0",
  ]);
});
