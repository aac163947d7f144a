// The coach's scores of finished games. They can be worked out again, so they stay on this device, and under keys
// that no listing of the archive reaches.
import { slotOf, type GameId } from "@/lib/games/game";
import type { Scores } from "@/lib/history/progress";
import type { GameRecord } from "@/lib/history/record";
import { hash } from "@/lib/puzzle/hash";
import { OBJECT_STORE } from "./database";
import { openDatabase } from "./wrapped-database";
import { store } from "./store";

type Kept = Scores & { play: string };

/** Raise it when the coach rates otherwise, so that kept scores are worked out again. */
const COACH_VERSION = 2;

/** Identifies a game by its moves too, since a merge can replace them. */
export function playOf(record: GameRecord): string {
  const { answer, answers, difficulty, moves } = record;
  return `${slotOf(record)} ${hash(JSON.stringify([answers ?? answer, difficulty, moves, COACH_VERSION]))}`;
}

/** By `playOf`. None where IndexedDB is blocked. */
export async function loadRatings(locale: string, game: GameId): Promise<Map<string, Scores>> {
  const prefix = `${locale}/${game}/`;
  const kept = await openDatabase()
    .then((database) =>
      database.getAll(OBJECT_STORE, IDBKeyRange.bound(["rating", prefix], ["rating", `${prefix}\uffff`])),
    )
    .catch(() => []);
  return new Map((kept as Kept[]).map(({ play, ...scores }) => [play, scores]));
}

export async function keepRating(record: GameRecord, scores: Scores): Promise<void> {
  const slot = slotOf(record);
  try {
    const database = await openDatabase();
    await database.put(OBJECT_STORE, { ...scores, play: playOf(record) } satisfies Kept, ["rating", slot]);
    // The player may have deleted everything while the coach was thinking.
    if (!(await store.findGame(slot))) await database.delete(OBJECT_STORE, ["rating", slot]);
  } catch {
    // The game is rated again on the next visit.
  }
}
