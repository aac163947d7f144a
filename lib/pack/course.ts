// A player's progress through a pack: the next word, and the results so far.
import { parseDate } from "../puzzle/calendar";
import { shuffled } from "../puzzle/hash";
import { originalOf, type Pack } from "./pack";
import type { Play, PackProgress } from "./progress";

export type Plays = Pick<PackProgress, "first" | "again">;

/** One attempt at one word, which is the `number`th of `total` in its round. */
export type Turn = { index: number; round: number; number: number; total: number };

export type Course = {
  /** The words of the first attempt that are finished, in the order of play. */
  results: { index: number; isWon: boolean }[];
  /** Those that have not been found in any round. */
  missed: number[];
  next?: Turn;
  /** If the next word is for a later day, that day's puzzle number. */
  waitsFor?: number;
};

/** A shuffle is the same for everybody, so a class can talk about "the third word". */
function orderOf(pack: Pack): number[] {
  const listed = [...pack.words.keys()];
  return pack.order === "shuffled" ? shuffled(listed.map(String), originalOf(pack)).map(Number) : listed;
}

function lastRound({ again }: Plays): number {
  return Math.max(0, ...Object.values(again).map(({ round }) => round));
}

export function playAt({ first, again }: Plays, { index, round }: Turn): Play | undefined {
  return (round === 0 ? first : again)[index];
}

export function courseOf(pack: Pack, plays: Plays, today: number): Course {
  const { first, again } = plays;
  const order = orderOf(pack);
  const results = order.flatMap((index) =>
    first[index]?.result ? { index, isWon: first[index].result === "won" } : [],
  );
  const missed = results.flatMap(({ index, isWon }) =>
    isWon || again[index]?.result === "won" ? [] : index,
  );
  const turnIn = (indexes: number[], round: number): Turn | undefined => {
    const place = indexes.findIndex((index) => !(round === 0 ? first : again)[index]?.result);
    const index = indexes[place];
    return index === undefined ? undefined : { index, round, number: place + 1, total: indexes.length };
  };
  const round = lastRound(plays);
  const retry = turnIn(
    order.filter((index) => again[index]?.round === round),
    round,
  );
  const next = retry ?? turnIn(order, 0);
  const from = pack.order === "daily" ? parseDate(pack.from ?? "") : undefined;
  const day = next?.round === 0 && from !== undefined ? from + next.number - 1 : today;
  return day > today ? { results, missed, waitsFor: day } : { results, missed, next };
}

/** Whether a turn that a tab has open is still finished or next. Another device may have started the pack afresh. */
export function isStillOpen(turn: Turn, plays: Plays, { next }: Course): boolean {
  const play = playAt(plays, turn);
  if (play?.result) return play.round === turn.round;
  return next?.index === turn.index && next.round === turn.round;
}

/** The attempts that begin a round of these words. */
export function newRound(plays: Plays, missed: readonly number[], now: number): Plays["again"] {
  const round = lastRound(plays) + 1;
  return Object.fromEntries(missed.map((index) => [index, { round, moves: [], at: now }]));
}
