import { english } from "@/test/games";
import { safeExample } from "./example";

const wanted = { answer: "apple", guess: "lemon" };

test.each([
  [["apple", "lemon"], ["apple", "geese", "beget"], { answer: "geese", guess: "beget" }],
  [["apple", "abcda"], [], { answer: "lemon", guess: "bcdeb" }],
  [["mango"], ["geese"], wanted],
])("with the goals %j, the example is none of them", (goals, guesses, expected) => {
  expect(safeExample(wanted, { goals, guesses }, english)).toEqual(expected);
});
