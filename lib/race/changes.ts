// What a change of a race sends to its racers, and how their pages take it in.
import type { Race } from "./race";
import { sharedOf, type RaceEvent, type RacerRow, type RaceView } from "./view";

const MOST_ROWS_IN_EVENT = 5;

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
