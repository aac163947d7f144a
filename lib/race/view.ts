// What a racer may see. Everything that leaves the server is made here, and holds the word only once its round is over.
import { markedGuesses, type Guesses } from "../games/guesses";
import { giveUp, view } from "../games/play";
import type { View } from "../games/view";
import type { Outline } from "../pack/outline";
import { termsIn, type Race, type Racer, type Round, type Terms } from "./race";
import { gameOf, type RaceLanguage } from "./rounds";

export type RacerRow = Pick<Racer, "seat" | "name" | "presence" | "progress" | "tally">;

export type RoundView = Omit<Round, "word" | "fromPack"> & { word?: string; outline?: Outline };

/** What is the same for all of a race. */
export type SharedView = Terms & {
  serial: number;
  round?: RoundView;
  rows: RacerRow[];
};

/** `revision` counts the changes to what is shared, `now` is the server's time, and `missed` a round's number. */
export type RaceView = SharedView & {
  id: string;
  revision: number;
  now: number;
  seat: number;
  board?: View;
  missed?: number;
};

/** Without `rows`, more has changed than an event can tell, and a page asks. */
export type RaceEvent = { id: string; revision: number; rows?: RacerRow[] };

function roundViewOf({ word, fromPack, startsAt, endsAt, isOver }: Round): RoundView {
  return { startsAt, endsAt, isOver, word: isOver ? word : undefined, outline: fromPack?.outline };
}

export function sharedOf(race: Race): SharedView {
  const { serial, round, racers } = race;
  return {
    ...termsIn(race),
    serial,
    round: round && roundViewOf(round),
    rows: racers.map(({ seat, name, presence, progress, tally }) => ({
      seat,
      name,
      presence,
      progress,
      tally,
    })),
  };
}

export function boardOf(race: Race, racer: Racer, language: RaceLanguage): View | undefined {
  if (!race.round) return undefined;
  const game = gameOf(race, race.round, racer, language);
  if (race.round.isOver) return view(giveUp(game));
  // Somebody who is out of tries could tell the others.
  const seen = view(game);
  return { ...seen, boards: seen.boards.map(({ missed, ...board }) => board) };
}

/** Everybody's guesses in the latest round, once it is over. */
export function finishedBoards(
  race: Race,
  language: RaceLanguage,
): (Guesses & { seat: number })[] | undefined {
  const { round } = race;
  if (!round?.isOver) return undefined;
  return race.racers
    .filter(({ moves }) => moves.length > 0)
    .map((racer) => ({
      seat: racer.seat,
      ...markedGuesses(gameOf(race, round, racer, language), language.letters),
    }));
}
