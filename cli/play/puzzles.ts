// The puzzles of a terminal sitting: the one asked for, then random ones.
import { randomInt } from "node:crypto";
import { readGoals, type Language } from "@/catalog/folder";
import { InputError } from "@/catalog/input-error";
import type { GameId, Puzzle } from "@/lib/games/game";
import { isIsogram } from "@/lib/games/word-rules";
import { lengthsOf } from "@/lib/language/lengths";
import type { Word } from "@/lib/letters/letters";
import { puzzleNumber } from "@/lib/puzzle/calendar";
import { draw, practicePool, type Deck } from "@/lib/puzzle/practice";
import { dailyWord } from "@/lib/puzzle/schedule";

export type PuzzleOptions = { daily?: boolean; word?: string; length?: string; traditional?: boolean };

function checkLength({ settings }: Language, length: number, subject: string): void {
  const lengths = lengthsOf(settings);
  if (!lengths.includes(length))
    throw new InputError(`${subject}: ${settings.englishName} has words of ${lengths.join(", ")} tiles.`);
}

function givenWord(language: Language, game: GameId, text: string, isograms?: boolean): Word {
  const word = language.letters.read(text.trim());
  if (word.tiles.length === 0 || !word.tiles.every(language.letters.isTile)) {
    throw new InputError(
      `--word "${text}" is not written in the letters of ${language.settings.englishName}.`,
    );
  }
  // A word game needs a guess list of the word's length.
  if (game !== "wordguess") checkLength(language, word.tiles.length, `--word "${text}"`);
  if (isograms && !isIsogram(word))
    throw new InputError(`--word "${text}" repeats a letter, which --traditional forbids.`);
  return word;
}

export function* puzzles(language: Language, game: GameId, options: PuzzleOptions): Generator<Puzzle, never> {
  const { code: locale, letters, settings } = language;
  const goals = readGoals(language);
  const today = puzzleNumber(new Date());
  const length = options.length === undefined ? undefined : Number(options.length);
  if (length !== undefined) checkLength(language, length, `--length ${options.length}`);
  if (options.traditional && game !== "mastermind")
    throw new InputError("--traditional is a variant of mastermind only.");
  const common = { locale, game, tries: settings.tries[game], isograms: options.traditional };

  if (options.word !== undefined) {
    yield {
      ...common,
      mode: "challenge",
      answer: givenWord(language, game, options.word, options.traditional),
    };
  } else if (options.daily) {
    if (today < 1)
      throw new InputError("The first puzzle is from 2026-01-01, and this machine's clock is earlier.");
    yield {
      ...common,
      mode: "daily",
      number: today,
      answer: letters.read(dailyWord(locale, game, goals, today)),
    };
  }

  const pool = practicePool(locale, goals, { game, length, isograms: options.traditional }, today, letters);
  let deck: Deck = { seed: randomInt(2 ** 31) };
  for (;;) {
    deck = draw(deck, pool);
    if (deck.last === undefined) throw new InputError(`${settings.englishName} has no goal of that kind.`);
    yield { ...common, mode: "practice", answer: letters.read(deck.last) };
  }
}
