import fc from "fast-check";
import {
  LOST,
  makeDays,
  MOST_SHEET_TRIES,
  newResults,
  parseDays,
  readScores,
  scoreOf,
  withoutDays,
  writeScores,
} from "./sheet";
import { adding, SHEETS, undoing } from "./sheet-merge";

const sheet = (days: string) => ({ version: 1, locale: "en", game: "colors", player: "Ada", days });

test("any scores read back as they were written", () => {
  const day = fc.tuple(
    fc.integer({ min: 1, max: 60 }),
    fc.oneof(fc.nat(MOST_SHEET_TRIES), fc.constant(LOST)),
  );
  fc.assert(
    fc.property(fc.array(day, { minLength: 1 }), (days) => {
      expect(parseDays(makeDays(new Map(days)))).toEqual(new Map(days));
    }),
  );
});

test("only what is missing is new, and the first result stays", () => {
  expect(newResults([sheet("1:3")], [sheet("1:14"), sheet("2:5-")])).toEqual([sheet("2:4-")]);
  expect(newResults([sheet("1:3-")], [sheet("1:3-")])).toEqual([]);
});

const scores = fc
  .array(fc.tuple(fc.integer({ min: 1, max: 12 }), fc.constantFrom(0, 3, 4, LOST), fc.boolean()))
  .map((days) => new Map(days.map(([day, tries, isEasy]) => [day, scoreOf(tries, isEasy)])));
const sheets = scores.map((each) => ({ ...sheet(""), ...writeScores(each) }));

test("easy wins are written beside the days, which a reader that knows no difficulty still reads", () => {
  expect(
    writeScores(
      new Map([
        [1, 3],
        [2, scoreOf(4, true)],
        [3, scoreOf(LOST, true)],
      ]),
    ),
  ).toEqual({ days: "1:34-", easy: "2:4" });
  fc.assert(fc.property(scores, (each) => void expect(readScores(writeScores(each))).toEqual(each)));
  // Release 1.0 may replace a day and keep the field.
  expect(readScores({ days: "2:5", easy: "2:4" })).toEqual(new Map([[2, 5]]));
});

test("a result stays easy, or not, through merging, adding and undoing", () => {
  const { merge } = SHEETS;
  fc.assert(
    fc.property(sheets, sheets, sheets, (a, b, c) => {
      expect(merge(a, a)).toEqual(a);
      expect(merge(a, b)).toEqual(merge(b, a));
      expect(merge(merge(a, b), c)).toEqual(merge(a, merge(b, c)));
      const added = merge(a, adding(a, b));
      expect(readScores(added)).toEqual(new Map([...readScores(b), ...readScores(a)]));
      const [fresh = sheet("")] = newResults([a], [b]);
      expect(readScores(merge(added, undoing(added, fresh)))).toEqual(readScores(a));
      expect(withoutDays(a, () => false) ?? sheet("")).toEqual(a);
    }),
  );
});
