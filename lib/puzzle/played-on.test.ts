import * as v from "valibot";
import { english, gameWith } from "@/test/games";
import { slotOf } from "../games/game";
import { gameOf, makeRecord, RecordSchema } from "../history/record";
import { possibleAnswers } from "../solver/words-left";
import { isPlayedOn, playOn } from "./played-on";

const NOW = 1_800_000_000_000;

test("the position is stored as a practice game of its own, with the same words and rules", () => {
  const options = { game: "herd", counts: true, difficulty: "hard", tries: 11 };
  const game = { ...gameWith("mound stare", "round share climb", options), gaveUp: true };
  const record = v.parse(RecordSchema, makeRecord(playOn(game, 2, NOW), NOW));
  expect(record).toMatchObject({
    ...options,
    mode: "practice",
    answers: ["mound", "stare"],
    moves: ["round", "share"],
  });
  expect([record.finishedAt, record.gaveUp]).toEqual([undefined, undefined]);
  expect(slotOf(record)).not.toBe(slotOf(game.puzzle));
  expect([isPlayedOn(gameOf(record, english).puzzle), isPlayedOn(game.puzzle)]).toEqual([true, false]);
});

test("a friend's word that is no goal still hides among all listed words, however often it is played on", () => {
  const words = { goals: [{ spelling: "mound" }], spellings: ["geese", "mound", "oxeye"] };
  const twice = playOn(playOn(gameWith("geese", "mound", { mode: "challenge" }), 1, NOW), 0, NOW + 1);
  expect(possibleAnswers(twice, words, english)).toHaveLength(3);
});
