import fc from "fast-check";
import { LOST, makeDays, MOST_SHEET_TRIES, newResults, parseDays } from "./sheet";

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
