// How everybody did in a daily puzzle. A score says nothing about its player.
import * as v from "valibot";
import { DIFFICULTIES, GAME_IDS } from "../games/game";
import { LanguageCode } from "./fields";
import { defineRoute } from "./route";

/** Fewer results make no distribution. */
export const FEWEST_SCORES = 20;

/** Scores are kept for this many puzzles, up to the latest that has begun anywhere. */
export const SCORE_DAYS = 7;

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

const PUZZLE = {
  locale: LanguageCode,
  game: v.picklist(GAME_IDS),
  day: v.pipe(v.string(), v.regex(/^[1-9]\d{0,5}$/), v.transform(Number)),
  difficulty: v.picklist(DIFFICULTIES),
};

const ScoresSchema = v.object({
  total: Count,
  /** The number of wins by their tries, from 0 tries up. Missing while there are too few results. */
  wins: v.optional(v.array(Count)),
  /** Whether the score in the request is among them. */
  isCounted: v.boolean(),
});

export type Scores = v.InferOutput<typeof ScoresSchema>;

export const SCORE_ROUTES = {
  read: defineRoute({
    method: "GET",
    path: "/scores",
    summary: "The results of a daily puzzle at one difficulty.",
    access: "anyone",
    input: v.object(PUZZLE),
    output: ScoresSchema,
  }),
  add: defineRoute({
    method: "POST",
    path: "/scores",
    summary: "Count a score, once for its receipt, and read the results. Nothing about the caller is kept.",
    access: "anyone",
    input: v.object({
      ...PUZZLE,
      /** A loss has none. */
      tries: v.optional(Count),
      receipt: v.pipe(Count, v.maxValue(2 ** 31 - 1)),
    }),
    output: ScoresSchema,
  }),
};
