// A race as the server keeps it. The time is passed in, so any instance can take it up and none needs a timer.
import type { GameId, Outcome } from "../games/game";
import type { Outline } from "../pack/outline";

export const MOST_RACERS = 30;
export const COUNTDOWN_MS = 3000;

export const TIE_BREAKS = ["time", "tries"] as const;
export type TieBreak = (typeof TIE_BREAKS)[number];

export type Terms = {
  locale: string;
  game: GameId;
  rounds: number;
  seconds: number;
  /** What decides between racers who found as many words. Without it, the time. */
  tieBreak?: TieBreak;
  /** The pack that the words come from, if any. */
  pack?: { title: string; size: number };
};

/** How far somebody is in a round, without their letters. `bulls` and `cows` are those of their best row. */
export type RacerProgress = {
  outcome: Outcome;
  moves: number;
  triesSpent: number;
  bulls: number;
  cows: number;
};

/** Since the last rematch. `time`, in milliseconds, and `tries` are what the wins took. */
export type Tally = { played: number; won: number; time: number; tries: number };

export type Racer = {
  player: string;
  /** Counts from 1 in the order of joining, and is all that the others learn beside the name. */
  seat: number;
  name: string;
  presence: "here" | "away" | "left";
  seenAt: number;
  /** Since when their page has reached the server without a break. */
  steadySince: number;
  /** The spellings played in the latest round. */
  moves: readonly string[];
  progress: RacerProgress;
  tally: Tally;
  /** The serial of the last round that ended while they were away. */
  missed?: number;
};

/** A pack's word also has its outline, its tries, and its spelling without signs. */
export type RoundWord = { word: string; fromPack?: { outline: Outline; spelling: string; tries: number } };

export type Round = RoundWord & { startsAt: number; endsAt: number; isOver: boolean };

export type Race = Terms & {
  /** The rounds begun so far, counted on through rematches. It names the latest one. */
  serial: number;
  round?: Round;
  /** The latest words, which do not come again. */
  usedWords: readonly string[];
  seatsGiven: number;
  /** By seat. */
  racers: readonly Racer[];
};

export const NO_PROGRESS: RacerProgress = { outcome: "playing", moves: 0, triesSpent: 0, bulls: 0, cows: 0 };
export const NO_TALLY: Tally = { played: 0, won: 0, time: 0, tries: 0 };

export type Choices = Pick<Terms, "game" | "rounds" | "seconds" | "tieBreak">;

export function newRace(terms: Terms): Race {
  return { ...terms, serial: 0, usedWords: [], seatsGiven: 0, racers: [] };
}

export function termsIn({ locale, game, rounds, seconds, tieBreak, pack }: Terms): Terms {
  return { locale, game, rounds, seconds, tieBreak, pack };
}

export function remaining({ racers }: Race): Racer[] {
  return racers.filter(({ presence }) => presence !== "left");
}

/** Undefined for a player who has not joined, or has left. */
export function racerOf(race: Race, player: string): Racer | undefined {
  return remaining(race).find((racer) => racer.player === player);
}

export function withRacer(race: Race, player: string, change: Partial<Racer>): Race {
  return {
    ...race,
    racers: race.racers.map((racer) => (racer.player === player ? { ...racer, ...change } : racer)),
  };
}

/** The latest round's number since the last rematch. */
export function roundNumber({ serial, rounds }: Pick<Race, "serial" | "rounds">): number {
  return ((serial - 1) % rounds) + 1;
}

type Course = Pick<Race, "serial" | "rounds"> & { round?: Pick<Round, "isOver"> };

export function isFinished(race: Course): boolean {
  return race.round?.isOver === true && roundNumber(race) === race.rounds;
}

/** It takes two to begin a race or a rematch. One that has begun goes on even with one. */
export function lacksRivals(race: Course, racers: readonly Pick<Racer, "presence">[]): boolean {
  return (!race.round || isFinished(race)) && racers.filter(({ presence }) => presence !== "left").length < 2;
}
