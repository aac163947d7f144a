// Pencil notes, in a game of counts: the player's own marks on played tiles.
import type { Word } from "../letters/letters";
import type { Game, Notes } from "./game";
import type { Counts, Mark } from "./score";
import type { ProvedMarks, TileView } from "./view";

/** A note is `sure` when the scores prove it; then it cannot be changed. */
type Note = Pick<TileView, "note" | "sure">;

const CYCLE = ".-cb";
const MARKS: Record<string, Mark | undefined> = { "-": "miss", c: "cow", b: "bull" };

/** The rows up to and with `row` that have its letter in this place. */
function rowsAlike(moves: readonly Word[], row: number, place: number): number[] {
  return [...moves.keys()].filter(
    (other) => other <= row && moves[other]?.keys[place] === moves[row]?.keys[place],
  );
}

/** A tile's own sign, else the latest on the same letter in the same place. */
function signAt({ moves, notes = [] }: Pick<Game, "moves" | "notes">, row: number, place: number): string {
  const signs = rowsAlike(moves, row, place).map((other) => notes[other]?.charAt(place) ?? "");
  return signs.findLast((sign) => sign in MARKS) ?? ".";
}

/** Moves one tile on: no note, miss, cow, bull, and round again. Its like in other rows follow. */
export function cycleNote(game: Pick<Game, "moves" | "notes">, row: number, place: number): string[] {
  const { moves, notes = [] } = game;
  const next = CYCLE.charAt((CYCLE.indexOf(signAt(game, row, place)) + 1) % CYCLE.length);
  // A note that is taken away must not come back from an earlier row.
  const changed = next === "." ? rowsAlike(moves, row, place) : [row];
  return Array.from({ length: Math.max(notes.length, row + 1) }, (_, index) => {
    const old = notes[index] ?? "";
    return changed.includes(index)
      ? old.padEnd(place, ".").slice(0, place) + next + old.slice(place + 1)
      : old;
  });
}

export function hasNotes(notes: Notes = []): boolean {
  return notes.some((row) => /[^.]/.test(row));
}

/** The note on every played tile. The letters of a row with no bulls or cows are ruled out wherever they stand. */
export function notesOn(
  scores: readonly Counts[],
  game: Pick<Game, "moves" | "notes">,
  proved: ProvedMarks = [],
): Note[][] {
  const absent = new Set(
    scores.flatMap(({ bulls, cows }, row) => (bulls + cows === 0 && game.moves[row]?.keys) || []),
  );
  return game.moves.map(({ keys }, row) =>
    keys.map((key, place) => {
      const sure = absent.has(key) ? "miss" : proved[row]?.[place];
      return { note: sure ?? MARKS[signAt(game, row, place)], sure: sure !== undefined };
    }),
  );
}

/** Whether a row's notes claim more bulls, cows or misses than its score has. */
export function disagrees({ bulls, cows }: Counts, notes: readonly Note[]): boolean {
  return Object.entries({ bull: bulls, cow: cows, miss: notes.length - bulls - cows }).some(
    ([mark, scored]) => notes.filter(({ note }) => note === mark).length > scored,
  );
}
