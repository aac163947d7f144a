// A game as it is stored. It carries its own answer and tries, so no later edit of a language changes a result.
import * as v from "valibot";
import { DIFFICULTIES, GAME_IDS, MODES, type Game } from "../games/game";
import { outcome } from "../games/play";
import { definitionOf } from "../games/definitions";
import { usesInnerLetters } from "../games/letter-rules";
import type { Letters } from "../letters/letters";
import { FORMAT_VERSION, LocaleSchema } from "./format";

/** Marks a Wordguess game that format 1, which knew only a tile's first letter, would score otherwise. */
const INNER_LETTERS_VERSION = 2;

const Count = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(999_999));
const Moment = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
const Spelling = v.pipe(v.string(), v.minLength(1), v.maxLength(100));

export const RecordSchema = v.pipe(
  v.object({
    version: v.picklist([FORMAT_VERSION, INNER_LETTERS_VERSION]),
    locale: LocaleSchema,
    game: v.picklist(GAME_IDS),
    mode: v.picklist(MODES),
    number: v.optional(Count),
    id: v.optional(v.pipe(v.string(), v.regex(/^[a-z\d]{1,400}$/))),
    answer: Spelling,
    answers: v.optional(v.tupleWithRest([Spelling], Spelling)),
    counts: v.optional(v.boolean()),
    tries: v.pipe(Count, v.maxValue(100)),
    difficulty: v.picklist(DIFFICULTIES),
    moves: v.pipe(v.array(Spelling), v.maxLength(200)),
    isograms: v.optional(v.boolean()),
    gaveUp: v.optional(v.boolean()),
    hinted: v.optional(v.boolean()),
    notes: v.optional(v.pipe(v.array(v.pipe(v.string(), v.regex(/^[bc.-]{0,100}$/))), v.maxLength(200))),
    startedAt: Moment,
    finishedAt: v.optional(Moment),
  }),
  v.check(({ mode, number, id }) => {
    const isDated = mode === "daily" || mode === "archive";
    return isDated === (number !== undefined) && isDated === (id === undefined);
  }),
);

export type GameRecord = v.InferOutput<typeof RecordSchema>;

/** Of two records of one puzzle, the one to keep: finished beats unfinished, then the earlier finish or the longer game. */
export function better(kept: GameRecord | undefined, other: GameRecord): GameRecord {
  if (!kept) return other;
  if (kept.finishedAt === undefined && other.finishedAt === undefined)
    return other.moves.length > kept.moves.length ? other : kept;
  return (other.finishedAt ?? Infinity) < (kept.finishedAt ?? Infinity) ? other : kept;
}

export function parseRecord(json: unknown): { record: GameRecord } | { reason: "damaged" | "newer" } {
  const result = v.safeParse(RecordSchema, json);
  if (result.success) return { record: result.output };
  const isNewer = v.is(v.object({ version: v.pipe(v.number(), v.gtValue(INNER_LETTERS_VERSION)) }), json);
  return { reason: isNewer ? "newer" : "damaged" };
}

export function makeRecord(game: Game, now: number, earlier?: GameRecord): GameRecord {
  const { answers, ...puzzle } = game.puzzle;
  const [first, ...rest] = answers;
  const isFormatOne =
    rest.length === 0 && !(definitionOf(puzzle).move === "letter" && usesInnerLetters(game));
  return {
    startedAt: now,
    ...earlier,
    version: isFormatOne ? FORMAT_VERSION : INNER_LETTERS_VERSION,
    ...puzzle,
    answer: first.spelling,
    ...(rest.length > 0 && { answers: [first.spelling, ...rest.map(({ spelling }) => spelling)] }),
    difficulty: game.difficulty,
    moves: game.moves.map((move) => move.spelling),
    notes: game.notes && [...game.notes],
    ...(game.gaveUp && { gaveUp: true }),
    ...(game.hinted && { hinted: true }),
    ...(outcome(game) !== "playing" && { finishedAt: earlier?.finishedAt ?? now }),
  };
}

export function gameOf(record: GameRecord, letters: Pick<Letters, "read">): Game {
  const {
    locale,
    game,
    mode,
    number,
    id,
    tries,
    isograms,
    counts,
    difficulty,
    moves,
    gaveUp,
    hinted,
    notes,
  } = record;
  const [first, ...rest] = record.answers ?? [record.answer];
  const answers = [letters.read(first), ...rest.map(letters.read)] as const;
  return {
    puzzle: { locale, game, mode, number, id, answers, tries, isograms, counts },
    difficulty,
    moves: moves.map(letters.read),
    gaveUp,
    hinted,
    notes,
    ...(definitionOf(record).move === "letter" &&
      record.version === FORMAT_VERSION &&
      record.finishedAt !== undefined && { firstLettersOnly: true }),
  };
}
