// A game as it is stored. It carries its own answer and tries, so no later edit of a language changes a result.
import * as v from "valibot";
import { DIFFICULTIES, GAME_IDS, MODES, type Game, type Notes } from "../games/game";
import { outcome, triesSpent } from "../games/play";
import { definitionOf } from "../games/definitions";
import type { Letters } from "../letters/letters";
import { LocaleSchema } from "./format";
import { canonical } from "./order";

/** Version 2 added several answers, counts only, and playing a letter inside a conjunct. */
export const RECORD_VERSION = 2;

const Count = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(999_999));
export const Moment = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
export const Spelling = v.pipe(v.string(), v.minLength(1), v.maxLength(100));
export const Moves = v.pipe(v.array(Spelling), v.maxLength(200));

export const LetterNotesSchema = v.record(Spelling, v.pipe(v.string(), v.regex(/^[i.-]{0,100}$/)));

export const RecordSchema = v.pipe(
  v.object({
    version: v.picklist([1, RECORD_VERSION]),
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
    moves: Moves,
    isograms: v.optional(v.boolean()),
    gaveUp: v.optional(v.boolean()),
    hinted: v.optional(v.boolean()),
    notes: v.optional(v.pipe(v.array(v.pipe(v.string(), v.regex(/^[bc.-]{0,100}$/))), v.maxLength(200))),
    letterNotes: v.optional(LetterNotesSchema),
    /** When the notes last changed, also to none. */
    notesAt: v.optional(Moment),
    /** The moves that the notes were made on, if a merge has kept others. */
    notedMoves: v.optional(Moves),
    /** How it ended, under the rules at the time. The oldest records have none. */
    result: v.optional(
      v.object({ won: v.boolean(), tries: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(200)) }),
    ),
    startedAt: Moment,
    finishedAt: v.optional(Moment),
  }),
  v.check(({ mode, number, id }) => {
    const isDated = mode === "daily" || mode === "archive";
    return isDated === (number !== undefined) && isDated === (id === undefined);
  }),
);

export type GameRecord = v.InferOutput<typeof RecordSchema>;

/** Leaves out the notes on a row whose move a merge has replaced. */
function notesOf({ notes, letterNotes: letters, notedMoves, moves }: GameRecord): Notes | undefined {
  const rows = notedMoves
    ? notes?.map((row, index) => (notedMoves[index] === moves[index] ? row : ""))
    : notes;
  return (rows ?? letters) && { rows, letters };
}

/** `notesAt` always increases, even if the clock is behind. */
function changedNotes({ notes }: Game, now: number, earlier?: GameRecord): Partial<GameRecord> {
  if (canonical(notes) === canonical(earlier && notesOf(earlier))) return {};
  const notesAt = Math.max(now, (earlier?.notesAt ?? 0) + 1);
  return { notes: notes?.rows?.slice(), letterNotes: notes?.letters, notesAt, notedMoves: undefined };
}

export function makeRecord(game: Game, now: number, earlier?: GameRecord): GameRecord {
  const { answers, ...puzzle } = game.puzzle;
  const [first, ...rest] = answers;
  const ending = outcome(game);
  return {
    startedAt: now,
    ...earlier,
    // `gameOf` needs the version to score such a game as it was played.
    version: game.firstLettersOnly ? 1 : RECORD_VERSION,
    ...puzzle,
    answer: first.spelling,
    ...(rest.length > 0 && { answers: [first.spelling, ...rest.map(({ spelling }) => spelling)] }),
    difficulty: game.difficulty,
    moves: game.moves.map((move) => move.spelling),
    ...changedNotes(game, now, earlier),
    ...(game.gaveUp && { gaveUp: true }),
    ...(game.hinted && { hinted: true }),
    ...(ending !== "playing" && {
      finishedAt: earlier?.finishedAt ?? now,
      result: earlier?.result ?? { won: ending === "won", tries: triesSpent(game) },
    }),
  };
}

export function gameOf(record: GameRecord, letters: Pick<Letters, "read">): Game {
  const { locale, game, mode, number, id, tries, isograms, counts, difficulty, moves, gaveUp, hinted } =
    record;
  const [first, ...rest] = record.answers ?? [record.answer];
  const answers = [letters.read(first), ...rest.map(letters.read)] as const;
  return {
    puzzle: { locale, game, mode, number, id, answers, tries, isograms, counts },
    difficulty,
    moves: moves.map(letters.read),
    gaveUp,
    hinted,
    notes: notesOf(record),
    ...(definitionOf(record).move === "letter" &&
      record.version === 1 &&
      record.finishedAt !== undefined && { firstLettersOnly: true }),
  };
}
