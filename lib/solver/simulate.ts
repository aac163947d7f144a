// How many tries a language needs, so that none is harder than English. A simulated player always guesses
// a random goal that still fits or, in Wordguess, the letter that most of them have.
import type { LanguageTries } from "../games/definition";
import { DEFINITIONS } from "../games/definitions";
import type { Word } from "../letters/letters";
import { hash } from "../puzzle/hash";
import { missesTaken } from "./misses-taken";
import { evenSample } from "./even-sample";

/** A game that has tries of its own in `language.json`. */
export type TriedGame = keyof LanguageTries;

/** Every goal is played this many times, with different random guesses. */
const PLAYERS = 20;
const MOST_GOALS = 5000;
const MOST_TRIES = 30;
const WON_SHARE = 0.95;

/** People deduce less than the simulation does, most of all from counts alone. */
const ALLOWANCE: Record<TriedGame, { extra: number; least: number }> = {
  mastermind: { extra: 3, least: 10 },
  colors: { extra: 0, least: 6 },
  wordguess: { extra: 1, least: 8 },
};

function groupsOf(game: TriedGame, move: Word, words: readonly Word[]): Word[][] {
  const groups = new Map<string, Word[]>();
  for (const word of words) {
    const feedback = DEFINITIONS[game].feedback({}).of(word, move);
    const group = groups.get(feedback);
    if (group) group.push(word);
    else groups.set(feedback, [word]);
  }
  return [...groups.values()];
}

/** The number of guesses that each of the words takes. */
function guessesTaken(game: TriedGame, words: readonly Word[], seed: number, guesses = 1): number[] {
  const guess = words[seed % words.length];
  if (!guess) return [];
  const groups = groupsOf(
    game,
    guess,
    words.filter((word) => word !== guess),
  );
  return [
    guesses,
    ...groups.flatMap((group, index) => guessesTaken(game, group, hash(String(index), seed), guesses + 1)),
  ];
}

/** The guesses, or misses, within which 95% of games on these goals of one length are won. */
export function simulate(game: TriedGame, all: readonly Word[]): number {
  const goals = evenSample(all, MOST_GOALS);
  const seeds = Array.from({ length: PLAYERS }, (_, player) => hash(String(player)));
  const taken =
    DEFINITIONS[game].move === "letter"
      ? [...missesTaken(goals).values()]
      : seeds.flatMap((seed) => guessesTaken(game, goals, seed));
  return taken.sort((a, b) => a - b)[Math.ceil(taken.length * WON_SHARE) - 1] ?? 0;
}

export function fairTries(game: TriedGame, goals: readonly Word[]): number {
  const { least, extra } = ALLOWANCE[game];
  return Math.min(MOST_TRIES, Math.max(least, simulate(game, goals) + extra));
}

export const TRIED_GAMES = Object.keys(ALLOWANCE) as TriedGame[];

export function allFairTries(goals: readonly Word[]): LanguageTries {
  return Object.fromEntries(TRIED_GAMES.map((game) => [game, fairTries(game, goals)])) as LanguageTries;
}
