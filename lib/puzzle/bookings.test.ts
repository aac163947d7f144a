import fc from "fast-check";
import { GAME_IDS } from "../games/game";
import { parseGoals } from "../language/lists";
import { makeWordFile, parseWordFile } from "../language/word-file";
import { createLetters } from "../letters/letters";
import { makeDate } from "./calendar";
import { dailyWords, schedules, withDailyGoals } from "./schedule";

const DAYS = 40;
const letters = createLetters("en", { alphabet: [..."abcdefghijklmnopqrstuvwxyz"].join(" ") });
const wordOf = (index) => `w${letters.alphabet[index % 26]}${letters.alphabet[Math.floor(index / 26)]}`;
const listsOf = (lines) => withDailyGoals(parseGoals(lines.join("\n")).goals, 3, letters);

test("a booked word has its day and game, moves no other day, and is in no other game that day", () => {
  const booking = fc.record({
    index: fc.nat(70),
    number: fc.integer({ min: 1, max: DAYS }),
    game: fc.constantFrom(...GAME_IDS),
    isOwnLine: fc.boolean(),
  });
  fc.assert(
    fc.property(
      fc.string({ maxLength: 3 }),
      fc.integer({ min: 8, max: 60 }),
      booking,
      (seed, count, asked) => {
        const { index, number, game, isOwnLine } = asked;
        const words = [...Array.from({ length: count }, (_, each) => wordOf(each)), "longer"];
        const word = wordOf(index);
        const line = `${word}\t${index < count ? "" : "only "}on ${makeDate(number)} ${game}`;
        const goals = listsOf([...words.filter((other) => isOwnLine || other !== word), line]);
        const [before, after] = [listsOf(words), goals].map((lists) =>
          schedules(seed, GAME_IDS, lists, DAYS),
        );

        expect(after.get(game)[number - 1]).toContain(word);
        const thatDay = GAME_IDS.flatMap((each) => after.get(each)[number - 1]);
        expect(new Set(thatDay).size).toBe(thatDay.length);
        // A page asks for one game, and has the goals from the word file, in another order.
        const onPage = parseWordFile(makeWordFile([], goals.all, letters), letters).goals;
        for (const each of GAME_IDS) {
          expect(after.get(each).toSpliced(number - 1, 1)).toEqual(before.get(each).toSpliced(number - 1, 1));
          expect(dailyWords(seed, each, withDailyGoals(onPage, 3, letters), number)).toEqual(
            after.get(each)[number - 1],
          );
        }
      },
    ),
    { numRuns: 300 },
  );
});

test("Herd takes a booked word on each board", () => {
  const lines = Array.from(
    { length: 20 },
    (_, each) => wordOf(each) + (each < 4 ? `\ton ${makeDate(9)} herd` : ""),
  );
  expect(dailyWords("en", "herd", listsOf(lines), 9)).toEqual(["waa", "wba", "wca", "wda"]);
});

test.each([
  ["on 2026-01-05", { on: [{ number: 5, game: "mastermind" }] }],
  ["On: 2026-01-05\tColors", { on: [{ number: 5, game: "colors" }] }],
  ["added 2026-01-02 on 2026-01-05 in herd\tAda's day", { added: 2, on: [{ number: 5, game: "herd" }] }],
  [
    "on 2026-01-05 herd, on 2026-01-06",
    {
      on: [
        { number: 5, game: "herd" },
        { number: 6, game: "mastermind" },
      ],
    },
  ],
  ["checked on 2026-01-05", {}],
  ["on the short list", {}],
])("the annotation %j", (annotation, goal) => {
  expect(parseGoals(`party\t${annotation}`).goals).toEqual([{ spelling: "party", ...goal }]);
});

test.each(["on 2027-02-30", "on 1/3/2027", "on March 1", "on 2027-03-01 colours"])(
  "%j is refused",
  (annotation) => {
    expect(parseGoals(`abbey\nparty\t${annotation}`).problem).toMatch(
      /^line 2: write a real date after "on"/,
    );
  },
);
