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

const MOST_ROWS_IN_EVENT = 5;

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

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** The event to send to the racers for a change, if any. */
export function difference(before: Race, after: Race): Pick<RaceEvent, "rows"> | undefined {
  const { rows: oldRows, ...oldRest } = sharedOf(before);
  const { rows: newRows, ...newRest } = sharedOf(after);
  const hasLostRow = oldRows.some(({ seat }, index) => newRows[index]?.seat !== seat);
  const rows = newRows.filter((row, index) => !isSame(row, oldRows[index]));
  if (hasLostRow || !isSame(oldRest, newRest) || rows.length > MOST_ROWS_IN_EVENT) return {};
  return rows.length > 0 ? { rows } : undefined;
}

/** Nothing if the event is not enough: one was missed, or the player has moved in another tab. */
export function withEvent(race: RaceView, { id, revision, rows }: RaceEvent): RaceView | undefined {
  if (id !== race.id || revision <= race.revision) return race;
  if (!rows || revision > race.revision + 1 || rows.some(({ seat }) => seat === race.seat)) return undefined;
  const kept = race.rows.filter(({ seat }) => !rows.some((row) => row.seat === seat));
  return { ...race, revision, rows: [...kept, ...rows].sort((a, b) => a.seat - b.seat) };
}

function ownRow({ rows, seat }: RaceView): RacerRow | undefined {
  return rows.find((row) => row.seat === seat);
}

/** Whether the racer has made a move between two views of one round. */
export function hasMoved(before: RaceView, after: RaceView): boolean {
  const movesIn = (race: RaceView): number => ownRow(race)?.progress.moves ?? 0;
  return after.serial === before.serial && movesIn(after) > movesIn(before);
}

/** An unchanged board stays the same object, and so is not drawn again. */
export function withSameBoard(race: RaceView, { board }: RaceView): RaceView {
  return isSame(race.board, board) ? { ...race, board } : race;
}
