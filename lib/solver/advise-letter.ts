// Advice for Wordguess: its rules, as the planner needs them. Words and letters are numbers here.
import { placesOf, type Word } from "../letters/letters";
import type { Advice } from "./advice";
import { Planner, type WorkBudget, type Model, type Value } from "./planner";

/** `hidden` has the tiles that are still hidden, as bits. They are the same for all the words left. */
type Position = { words: number[]; hidden: number; tries: number };

/** What a position costs beside the words that it reads, in the planner's steps. */
const OVERHEAD = 150;
/** Up to this many words the search may well finish. */
const FEW_WORDS = 30;
const THOROUGH: WorkBudget = { forChance: 6e6, forTries: 1e6, alwaysComparesUpTo: 0 };
const QUICK: WorkBudget = { forChance: 2e6, forTries: 5e5, alwaysComparesUpTo: 0 };

class LetterModel implements Model<Position> {
  work = 0;
  /** By word, then by letter. */
  private readonly places: number[][];
  /**
   * For each word, the tiles that only one letter can uncover, by letter. Any letter of a conjunct uncovers its
   * tile.
   */
  private readonly needed: number[][];
  private readonly hasConjuncts: boolean;

  constructor(
    words: readonly Word[],
    private readonly letters: readonly string[],
    private readonly hitsCost: boolean,
  ) {
    this.places = words.map((word) => letters.map((letter) => placesOf(letter, word)));
    this.hasConjuncts = words.some(({ inner }) => inner?.some((each) => each.length > 0));
    this.needed = words.map(({ keys, inner }) => {
      const plain = keys.map((key, place) => (inner?.[place]?.length ? "" : key));
      return [...new Set(plain)]
        .filter(Boolean)
        .map((key) => plain.reduce((bits, other, place) => (other === key ? bits | (1 << place) : bits), 0));
    });
  }

  answers({ words }: Position): number {
    return words.length;
  }

  bound({ words, hidden, tries }: Position): Value {
    if (hidden === 0) return { wins: words.length, tries: 0, isExact: true };
    if (tries === 0) return { wins: 0, tries: 0, isExact: true };
    if (!this.hitsCost) return { wins: words.length, tries: 0, isExact: words.length === 1 };
    const bound = { wins: 0, tries: 0, isExact: false };
    for (const word of words) {
      const fewest = this.fewestLetters(word, hidden);
      bound.wins += Number(fewest <= tries);
      bound.tries += Math.min(fewest, tries);
    }
    this.work += 10 * words.length;
    return { ...bound, isExact: bound.wins === 0 || (words.length === 1 && !this.hasConjuncts) };
  }

  key({ words, hidden, tries }: Position): string {
    return `${tries} ${hidden} ${String.fromCharCode(...words)}`;
  }

  /** The letters that are hidden in most of the words within reach come first. */
  moves({ words, hidden, tries }: Position): number[] {
    const holders = this.letters.map(() => 0);
    const scores = this.letters.map(() => 0);
    for (const word of words) {
      const places = this.places[word]!;
      const isInReach = !this.hitsCost || this.fewestLetters(word, hidden) <= tries;
      for (let letter = 0; letter < places.length; letter++) {
        if ((places[letter]! & hidden) === 0) continue;
        holders[letter]!++;
        scores[letter]! += isInReach ? words.length : 1;
      }
    }
    this.work += (words.length + 20) * this.letters.length;
    // A letter that every word has must be played anyway, and the sooner the more it tells.
    const sure = this.hitsCost && this.hasConjuncts ? -1 : holders.indexOf(words.length);
    if (sure >= 0) return [sure];
    return [...scores.keys()].filter((letter) => scores[letter]! > 0).sort((a, b) => scores[b]! - scores[a]!);
  }

  after({ words, hidden, tries }: Position, letter: number): { next: Position[]; spent: number } {
    const groups = new Map<number, Position>();
    let spent = 0;
    for (const word of words) {
      const places = this.places[word]![letter]!;
      const cost = Number(this.hitsCost || places === 0);
      const group = groups.get(places);
      if (group) group.words.push(word);
      else groups.set(places, { words: [word], hidden: hidden & ~places, tries: tries - cost });
      spent += cost;
    }
    this.work += 10 * words.length + OVERHEAD * groups.size;
    return { next: [...groups.values()], spent };
  }

  private fewestLetters(word: number, hidden: number): number {
    let count = 0;
    for (const tiles of this.needed[word]!) if (tiles & hidden) count++;
    return Math.max(1, count);
  }
}

/** The tiles that none of these letters uncovers, as bits. */
export function hiddenTiles(word: Word, open: readonly string[]): number {
  return open.reduce((bits, letter) => bits & ~placesOf(letter, word), 2 ** word.keys.length - 1);
}

type Question = {
  words: readonly Word[];
  /** The letters that are known not to be hidden. */
  open: readonly string[];
  /** The pick and the played move are places in this list. */
  letters: readonly string[];
  tries: number;
  /** Whether a right letter costs a try too. */
  hitsCost: boolean;
  played?: number;
};

export function adviseLetter(question: Question): Advice {
  const { words, open, letters, tries, hitsCost, played } = question;
  const position = { words: [...words.keys()], hidden: hiddenTiles(words[0]!, open), tries };
  const model = new LetterModel(words, letters, hitsCost);
  // With no chance left, the best letter is still the one that finds the word with the fewest misses.
  if (model.bound(position).wins === 0) {
    const advice = adviseLetter({ ...question, tries: letters.length, hitsCost: false });
    return { ...advice, isExact: false };
  }
  return new Planner(model, words.length > FEW_WORDS ? QUICK : THOROUGH).advise(position, played);
}
