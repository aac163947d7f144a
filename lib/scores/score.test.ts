import { placeAmong } from "./score";

test("equal scores share a place, and a loss comes after every win", () => {
  expect([0, 1, 2, 3, 4, undefined].map((tries) => placeAmong([1, 0, 3, 5], tries))).toEqual([
    1, 2, 2, 5, 10, 10,
  ]);
});
