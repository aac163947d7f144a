// The puzzles of a terminal session: the one asked for, then random ones.
import { randomInt } from "node:crypto";
import { readGoals, type Language } from "@/catalog/folder";
import { InputError } from "@/catalog/input-error";
import { DEFINITIONS } from "@/lib/games/definitions";
import { GAME_IDS, type GameId, type Puzzle, type Variant } from "@/lib/games/game";
import { lengthsOf } from "@/lib/language/lengths";
import { identity, isIsogram } from "@/lib/letters/letters";
import { puzzleNumber } from "@/lib/puzzle/calendar";
import { drawHand, practicePool, type Deck } from "@/lib/puzzle/practice";
import { boardsOf, puzzleOf, type PracticeKind, type PuzzleRequest } from "@/lib/puzzle/request";
import { dailyWords } from "@/lib/puzzle/schedule";
import { SITE } from "@/lib/site/identity";

export type PuzzleOptions = {
  daily?: boolean;
  word?: string;
  length?: string;
  boards?: string;
  traditional?: boolean;
  counts?: boolean;
};

function checkLength({ settings }: Language, length: number, subject: string): void {
  const lengths = lengthsOf(settings);
  if (!lengths.includes(length))
    throw new InputError(`${subject}: ${settings.englishName} has words of ${lengths.join(", ")} tiles.`);
}

function checkBoards(game: GameId, boards: number, subject: string): void {
  const { practice } = DEFINITIONS[game].boardCount;
  if (!practice.includes(boards))
    throw new InputError(`${subject}: the number of words in ${game} is ${practice.join(" or ")}.`);
}

function checkVariant(game: GameId, variant: keyof Variant, flag: string): void {
  const games = GAME_IDS.filter((id) => DEFINITIONS[id].variants.includes(variant));
  if (!games.includes(game)) throw new InputError(`${flag} is a variant of ${games.join(" and ")} only.`);
}

function kindFrom(language: Language, game: GameId, options: PuzzleOptions): PracticeKind {
  const [length, boards] = [options.length, options.boards].map((text) =>
    text === undefined ? undefined : Number(text),
  );
  if (length !== undefined) checkLength(language, length, `--length ${options.length}`);
  if (boards !== undefined) checkBoards(game, boards, `--boards ${options.boards}`);
  if (options.traditional) checkVariant(game, "isograms", "--traditional");
  if (options.counts) checkVariant(game, "counts", "--counts");
  return { length, boards, isograms: options.traditional, counts: options.counts };
}

function givenWords(language: Language, game: GameId, text: string, isograms?: boolean): string[] {
  const { letters, settings } = language;
  const subject = `--word "${text}"`;
  const words = text
    .trim()
    .split(/[\s,]+/)
    .map(letters.read);
  if (words.some(({ tiles }) => tiles.length === 0 || !tiles.every(letters.isTile)))
    throw new InputError(`${subject} is not written in the letters of ${settings.englishName}.`);
  checkBoards(game, words.length, subject);
  if (
    new Set(words.map(({ tiles }) => tiles.length)).size > 1 ||
    new Set(words.map(identity)).size < words.length
  )
    throw new InputError(`${subject}: the words must differ, and be of one length.`);
  // A word game needs a guess list of the word's length.
  if (DEFINITIONS[game].move === "word")
    for (const { tiles } of words) checkLength(language, tiles.length, subject);
  if (isograms && !words.every(isIsogram))
    throw new InputError(`${subject} repeats a letter, which --traditional forbids.`);
  return words.map(({ spelling }) => spelling);
}

export function* puzzles(language: Language, game: GameId, options: PuzzleOptions): Generator<Puzzle, never> {
  const { code: locale, letters, settings } = language;
  const goals = readGoals(language);
  const today = puzzleNumber(new Date());
  const practice: PuzzleRequest = { locale, game, mode: "practice", ...kindFrom(language, game, options) };

  function dealt(request: PuzzleRequest, spellings: readonly string[]): Puzzle {
    const puzzle = puzzleOf(request, spellings, { letters, tries: settings.tries });
    if (!puzzle) throw new InputError(`${settings.englishName} has too few goals of that kind.`);
    return puzzle;
  }

  if (options.word !== undefined) {
    const spellings = givenWords(language, game, options.word, practice.isograms);
    yield dealt({ ...practice, mode: "challenge", boards: spellings.length }, spellings);
  } else if (options.daily) {
    if (today < 1)
      throw new InputError(`The first puzzle is from ${SITE.firstDay}, and this machine's clock is earlier.`);
    yield dealt({ locale, game, mode: "daily", number: today }, dailyWords(locale, game, goals, today));
  }

  const pool = practicePool(locale, goals, practice, today, letters);
  let deck: Deck = { seed: randomInt(2 ** 31) };
  for (;;) {
    const drawn = drawHand(deck, pool, boardsOf(practice));
    deck = drawn.deck;
    yield dealt(practice, drawn.hand);
  }
}
