import { readGoals, readLanguage } from "@/catalog/folder";
import { english } from "@/test/games";
import { fairTries, simulate, TRIED_GAMES } from "./simulate";

test("English sets the standard: 10 and 6 guesses, and 8 misses", () => {
  const goals = readGoals(readLanguage("en")).daily.map(({ spelling }) => english.read(spelling));
  expect(TRIED_GAMES.map((game) => fairTries(game, goals))).toEqual([10, 6, 8]);
});

test("words that differ in one letter must be tried one by one", () => {
  const goals = [..."bcdfghjklmnpqrstvwxz"].map((letter) => english.read(`${letter}aaa`));
  expect(TRIED_GAMES.map((game) => simulate(game, goals))).toEqual([19, 19, 18]);
  expect(fairTries("mastermind", goals)).toBe(22);
});
