// A game as it is stored. It carries its own answer and tries, so no later edit of a language changes a result.
import * as v from "valibot";
import { DIFFICULTIES, GAME_IDS, MODES, type Game } from "../game/game";
import { outcome } from "../game/play";
import type { Letters } from "../letters/letters";

export const FORMAT_VERSION = 1;

const Count = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(999_999));
const Moment = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
const Spelling = v.pipe(v.string(), v.minLength(1), v.maxLength(100));

export const LocaleSchema = v.pipe(v.string(), v.regex(/^[a-z]{2,8}(-[a-z\d]{1,8})*$/i));

export const RecordSchema = v.pipe(
  v.object({
    version: v.literal(FORMAT_VERSION),
    locale: LocaleSchema,
    game: v.picklist(GAME_IDS),
    mode: v.picklist(MODES),
    number: v.optional(Count),
    answer: Spelling,
    tries: v.pipe(Count, v.maxValue(100)),
    difficulty: v.picklist(DIFFICULTIES),
    moves: v.pipe(v.array(Spelling), v.maxLength(200)),
    startedAt: Moment,
    finishedAt: v.optional(Moment),
  }),
  v.check(({ mode, number }) => (mode === "daily" || mode === "archive") === (number !== undefined)),
);

export type GameRecord = v.InferOutput<typeof RecordSchema>;

/** Names a puzzle. There is one record to a slot. */
export function slotOf({ locale, game, number }: Pick<GameRecord, "locale" | "game" | "number">): string {
  return `${locale}/${game}/${number}`;
}

export function parseJson(text: string | undefined): unknown {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

export function isNewerVersion(json: unknown): boolean {
  return v.is(v.object({ version: v.pipe(v.number(), v.minValue(FORMAT_VERSION + 1)) }), json);
}

export function parseRecord(json: unknown): { record: GameRecord } | { reason: "damaged" | "newer" } {
  const result = v.safeParse(RecordSchema, json);
  if (result.success) return { record: result.output };
  return { reason: isNewerVersion(json) ? "newer" : "damaged" };
}

export function makeRecord(game: Game, now: number, earlier?: GameRecord): GameRecord {
  const { answer, ...puzzle } = game.puzzle;
  return {
    version: FORMAT_VERSION,
    startedAt: now,
    ...earlier,
    ...puzzle,
    answer: answer.spelling,
    difficulty: game.difficulty,
    moves: game.moves.map((move) => move.spelling),
    ...(outcome(game) !== "playing" && { finishedAt: earlier?.finishedAt ?? now }),
  };
}

export function gameOf(record: GameRecord, letters: Pick<Letters, "read">): Game {
  const { locale, game, mode, number, answer, tries, difficulty, moves } = record;
  return {
    puzzle: { locale, game, mode, number, answer: letters.read(answer), tries },
    difficulty,
    moves: moves.map(letters.read),
  };
}
