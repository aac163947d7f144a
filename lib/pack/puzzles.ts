// A pack's words as puzzles of its game.
import type { Lexicon } from "../games/definition";
import { definitionOf } from "../games/definitions";
import type { Feedback } from "../games/feedback";
import type { Game, GameId, Puzzle } from "../games/game";
import { outcome } from "../games/play";
import { lengthsOf } from "../language/lengths";
import type { Settings } from "../language/settings";
import { fillIn } from "../letters/fill-in";
import { identity, type Word } from "../letters/letters";
import { blanked, formsOf } from "./forms";
import type { Clued, Pack } from "./pack";
import type { Play } from "./progress";
import {
  collectors,
  fitsBoard,
  lackedIn,
  spell,
  withoutSigns,
  type Alphabet,
  type Spelled,
} from "./spelling";

type Language = { locale: string; settings: Settings };

/** `index` is the word's place in the maker's list. `clue` has the word blanked. */
export type PackWord = Spelled & {
  index: number;
  text: string;
  clue: string;
  alphabet: Alphabet;
  puzzle: Puzzle;
  /** Whether the language has a word list to check guesses at this word. */
  hasList: boolean;
};

const MOST_FOR_SHORT = 3;
/** A long word is much harder with counts, a little harder with marked tiles, and no harder letter by letter. */
const TRIES_PER_FURTHER_TILE: Record<Feedback["kind"], number> = { counts: 1, tiles: 1 / 3, places: 0 };

/** The daily game's tries, and more for a word that is shorter, since a move then tells less, or much longer. */
export function triesFor(game: GameId, length: number, settings: Settings): number {
  const { tries, feedback } = definitionOf({ game });
  const further = length - settings.length;
  const more =
    further < 0 ? Math.min(-further, MOST_FOR_SHORT) : further * TRIES_PER_FURTHER_TILE[feedback({}).kind];
  return tries(settings.tries, 1, {}) + Math.floor(more);
}

/** A word's keys depend on the whole pack, so `learn` gets every word before `wordOf` gets any. */
type Speller = { learn: (word: Clued) => void; wordOf: (word: Clued, index: number) => PackWord };

export function packSpeller(game: GameId, { locale, settings }: Language): Speller {
  const collectorOf = collectors(locale, settings.letters);
  function wordOf([text, clue]: Clued, index: number): PackWord {
    const alphabet = collectorOf(text).alphabet();
    const forms = formsOf(text);
    const played = (forms.length > 1 && forms.find((form) => fitsBoard(spell(form, alphabet)))) || text;
    const { word, signs } = spell(played, alphabet);
    const { length } = word.tiles;
    const tries = triesFor(game, length, settings);
    const puzzle: Puzzle = { locale, game, mode: "challenge", answers: [word], tries };
    const hasList = lengthsOf(settings).includes(length) && lackedIn(text, alphabet.own).length === 0;
    return { index, text, clue: blanked(clue, forms), alphabet, word, signs, puzzle, hasList };
  }
  return { learn: ([text]) => collectorOf(text).learn(text), wordOf };
}

export function wordsOf({ game, words }: Pick<Pack, "game" | "words">, language: Language): PackWord[] {
  const { learn, wordOf } = packSpeller(game, language);
  words.forEach(learn);
  return words.map(wordOf);
}

/** The pack's own words always count. Without a list, so does any other. Any form of the answer is the answer. */
export function lexiconFor(
  { alphabet, word: answer, text }: Pick<PackWord, "alphabet" | "word" | "text">,
  words: readonly Pick<PackWord, "word">[],
  list?: Lexicon["find"],
): Lexicon {
  const { letters } = alphabet;
  const forms = formsOf(text).map((form) => identity(letters.read(withoutSigns(form, alphabet.own))));
  function find(typed: Word): Word | undefined {
    if (forms.length > 1 && forms.includes(identity(typed))) return answer;
    const own = words.map(({ word }) => word).filter((word) => identity(word) === identity(typed));
    return list && own.length === 0 ? list(typed) : fillIn(typed, own, letters);
  }
  return { letters, find };
}

export function gameOf({ puzzle, alphabet }: PackWord, play?: Play): Game {
  const { moves = [], notes: rows, letterNotes: letters, result } = play ?? {};
  return {
    puzzle,
    difficulty: "normal",
    moves: moves.map(alphabet.letters.read),
    notes: (rows ?? letters) && { rows, letters },
    gaveUp: result === "lost",
  };
}

export function playOf(game: Game, round: number, at: number): Play {
  const ending = outcome(game);
  return {
    round,
    moves: game.moves.map(({ tiles }) => tiles.join("")),
    notes: game.notes?.rows?.slice(),
    letterNotes: game.notes?.letters,
    result: ending === "playing" ? undefined : ending,
    at,
  };
}
