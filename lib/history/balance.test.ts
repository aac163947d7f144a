import { currentBalances } from "./balance";

test("a later state of the same statistics replaces the earlier, while other games add up", () => {
  const first = { version: 1, locale: "en", day: 20, wins: [0, 1, 4], losses: 2, streak: 3, best: 4 };
  const later = { ...first, day: 21, wins: [0, 2, 4], streak: 4 };
  const others = [
    { ...first, wins: [1, 0, 0], best: 1, streak: 1 },
    { ...first, locale: "es" },
  ];
  expect(currentBalances([first, later, ...others])).toEqual([later, ...others]);
});
