// A race in the database: one row, and one for each racer, which goes when its player does.
import { ApiError } from "@/lib/protocol/api-error";
import { isFinished, NO_TALLY, remaining, type Race, type Racer, type Terms } from "@/lib/race/race";
import type { Db } from "../db/schema";

const HOUR_MS = 60 * 60 * 1000;
/** Both count from the last time that somebody joined, or a round began or ended. */
export const UNFINISHED_MS = 20 * HOUR_MS;
export const FINISHED_MS = HOUR_MS;

export type StoredRace = { id: string; revision: number; expiresAt: number; race: Race };

export const noSuchRace = (): ApiError =>
  new ApiError("missing", "There is no such race, or you are not in it.");

const stateOf = ({ racers, ...race }: Race): string => JSON.stringify(race);

async function racersIn(db: Db, id: string): Promise<Racer[]> {
  const rows = await db
    .selectFrom("racers")
    .select(["player_id", "state"])
    .where("race_id", "=", id)
    .execute();
  return rows
    .map(({ player_id: player, state }) => {
      const racer = JSON.parse(state) as Omit<Racer, "player">;
      // Release 1.0 stored no tries.
      return { ...racer, player, tally: { ...NO_TALLY, ...racer.tally } };
    })
    .sort((a, b) => a.seat - b.seat);
}

export async function raceIn(db: Db, { id, state }: { id: string; state: string }): Promise<Race> {
  return { ...(JSON.parse(state) as Omit<Race, "racers">), racers: await racersIn(db, id) };
}

export async function termsOf(db: Db, id: string): Promise<Terms> {
  const row = await db.selectFrom("races").select("state").where("id", "=", id).executeTakeFirst();
  if (!row) throw noSuchRace();
  return JSON.parse(row.state) as Terms;
}

export async function packCodeOf(db: Db, id: string): Promise<string | undefined> {
  const row = await db.selectFrom("races").select("pack_code").where("id", "=", id).executeTakeFirst();
  return row?.pack_code ?? undefined;
}

/** Increments the revision, which locks the row until the transaction ends. */
export async function lockRace(trx: Db, id: string): Promise<StoredRace | undefined> {
  const row = await trx
    .updateTable("races")
    .set((to) => ({ revision: to("revision", "+", 1) }))
    .where("id", "=", id)
    .returning(["revision", "expires_at", "state"])
    .executeTakeFirst();
  if (!row) return undefined;
  return { id, revision: row.revision, expiresAt: row.expires_at, race: await raceIn(trx, { id, ...row }) };
}

/** Writes only the rows that differ. */
export async function saveRacers(
  trx: Db,
  id: string,
  before: readonly Racer[],
  after: readonly Racer[],
): Promise<void> {
  const gone = before
    .map(({ player }) => player)
    .filter((old) => !after.some(({ player }) => player === old));
  if (gone.length > 0)
    await trx.deleteFrom("racers").where("race_id", "=", id).where("player_id", "in", gone).execute();
  const changed = after.filter((racer) => !before.includes(racer));
  if (changed.length === 0) return;
  await trx
    .insertInto("racers")
    .values(
      changed.map(({ player, ...racer }) => ({
        race_id: id,
        player_id: player,
        state: JSON.stringify(racer),
      })),
    )
    .onConflict((conflict) =>
      conflict.columns(["race_id", "player_id"]).doUpdateSet((to) => ({ state: to.ref("excluded.state") })),
    )
    .execute();
}

export async function insertRace(
  trx: Db,
  id: string,
  { invitationHash, packCode }: { invitationHash: string; packCode?: string },
  race: Race,
  now: number,
): Promise<void> {
  await trx
    .insertInto("races")
    .values({
      id,
      invitation_hash: invitationHash,
      pack_code: packCode ?? null,
      revision: 0,
      expires_at: now + UNFINISHED_MS,
      state: stateOf(race),
    })
    .execute();
  await saveRacers(trx, id, [], race.racers);
}

/**
 * Returns the revision. The increment is undone if there is no event to send, so that a gap always means a missed
 * event.
 */
export async function saveRace(
  trx: Db,
  locked: StoredRace,
  race: Race,
  hasNews: boolean,
  now: number,
): Promise<number> {
  await saveRacers(trx, locked.id, locked.race.racers, race.racers);
  const state = stateOf(race);
  const change = {
    ...(!hasNews && { revision: locked.revision - 1 }),
    ...(state !== stateOf(locked.race) && {
      state,
      expires_at: now + (isFinished(race) ? FINISHED_MS : UNFINISHED_MS),
    }),
    ...(remaining(race).length === 0 && { expires_at: now }),
  };
  if (Object.keys(change).length > 0)
    await trx.updateTable("races").set(change).where("id", "=", locked.id).execute();
  return change.revision ?? locked.revision;
}
