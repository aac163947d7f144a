import { english, gameWith } from "@/test/games";
import { makeWordFile, parseWordFile } from "../language/word-file";
import { possibleAnswers, wordsLeft } from "./words-left";

const goals = ["mound", "pound", "stare", "tears", "wine"].map((spelling) => ({ spelling }));
const words = parseWordFile(makeWordFile(["lound", "aster"], goals, english), english);
const left = (game) => wordsLeft(game, possibleAnswers(game, words, english))[0].map((word) => word.spelling);

test("the goals that fit every move are left", () => {
  expect(left(gameWith("mound", "stare"))).toEqual(["mound", "pound"]);
  expect(left(gameWith("stare", "t", { game: "wordguess" }))).toEqual(["stare"]);
});

test("a challenge whose word is no goal counts every listed word", () => {
  expect(left(gameWith("lound", "stare", { mode: "challenge" }))).toEqual(["lound", "mound", "pound"]);
});
