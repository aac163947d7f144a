import fc from "fast-check";
import { meanOf, pointsOf } from "./progress";

test("a mean leaves out the games that lack the score, and counts a zero", () => {
  const games = [{ skill: 0 }, { skill: 81, luck: 30 }, {}];
  expect([meanOf(games, "skill"), meanOf(games, "luck"), meanOf([{}], "luck")]).toEqual([41, 30, undefined]);
});

test("a long history is averaged in runs that end with the latest game", () => {
  const { points, size } = pointsOf(
    Array.from({ length: 25 }, (_, day) => ({ number: day + 1, skill: day * 2 })),
  );
  expect(size).toBe(2);
  expect([points[0], points.at(-1)]).toEqual([
    { first: 1, last: 1, skill: 0 },
    { first: 24, last: 25, skill: 47 },
  ]);
});

test("every game is in one point of at most 24, in the order of the days", () => {
  fc.assert(
    fc.property(
      fc.uniqueArray(fc.integer({ min: 1, max: 2000 }), { maxLength: 200, size: "max" }),
      (numbers) => {
        const sorted = [...numbers].sort((a, b) => a - b);
        const { points } = pointsOf(numbers.map((number) => ({ number })));
        expect(points.length).toBeLessThanOrEqual(24);
        expect(
          points.flatMap(({ first, last }) => sorted.filter((day) => day >= first && day <= last)),
        ).toEqual(sorted);
      },
    ),
  );
});
