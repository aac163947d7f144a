// The short game in which a word comes back, and its clue.
import type { Lexicon } from "../games/definition";
import { DEFINITIONS } from "../games/definitions";
import { GAME_IDS, MAIN_GAME, type Game } from "../games/game";
import { giveUp } from "../games/play";
import type { Letters, Word } from "../letters/letters";
import { blanked } from "../pack/forms";
import { hash } from "../puzzle/hash";
import type { MyWord } from "./my-word";

/** Marked tiles tell a learner most about a spelling. */
export const REVIEW_GAME =
  GAME_IDS.find((id) => DEFINITIONS[id].uses.packs && DEFINITIONS[id].feedback({}).kind === "tiles") ??
  MAIN_GAME;

/** Enough to get past a synonym or a slip, and too few to find the word without knowing it. */
const TRIES = 4;

/** The game that began when the word's time was `at`. Nothing if the word has since been started over. */
export function reviewOf(word: MyWord, at: number, letters: Letters): Game | undefined {
  const isOver = word.last?.at === at;
  if (!isOver && word.at !== at) return undefined;
  const answers = [letters.read(word.spelling)] as const;
  const game: Game = {
    puzzle: { locale: word.locale, game: REVIEW_GAME, mode: "practice", answers, tries: TRIES },
    difficulty: "normal",
    moves: ((isOver ? word.last?.moves : word.moves) ?? []).map(letters.read),
  };
  return isOver ? giveUp(game) : game;
}

/** Any letters are a guess, since a learner may know few words. A `list` only helps to read what was typed. */
export function reviewLexicon(letters: Letters, list?: Lexicon["find"]): Lexicon {
  return {
    letters,
    find: (typed) => list?.(typed) ?? (typed.tiles.every(letters.isTile) ? typed : undefined),
  };
}

/** The meaning with the word blanked. Nothing if that leaves nothing, as for `hotel`. */
export function clueOf(word: Word, meaning = ""): string | undefined {
  const clue = blanked(meaning, [word.written ?? word.spelling, word.keys.join("")]);
  return /[\p{L}\p{N}]/u.test(clue) ? clue : undefined;
}

/** The clue of a word without a meaning: its tiles in another order, where there is one. */
export function shuffledTiles({ spelling, tiles }: Word, letters: Letters): string[] {
  // A letter's final form would tell its place.
  const plain = tiles.map((tile) => letters.shape(tile, false));
  const shuffled = plain
    .map((tile, place) => ({ tile, rank: hash(spelling, place) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ tile }) => tile);
  return shuffled.join() === plain.join() ? [...plain.slice(1), ...plain.slice(0, 1)] : shuffled;
}
