// A vault is the server's copy of one player's synced entries. Most statements here serve many players at once.
import { sql } from "kysely";
import type { StoreEntry } from "@/lib/history/kind";
import { fitting } from "@/lib/protocol/sync";
import { noteDeletion } from "../db/deletions";
import type { Db, Tables } from "../db/schema";
import type { Cursors } from "./cursors";

export type Vault = Omit<Tables["vaults"], "cursors"> & { cursors: Cursors };
export type EntryRow = Tables["entries"];
/** A large entry comes without its text, so that its size can be checked first. */
export type StoredEntry = { bytes: number; json: string | null };

const SMALL_BYTES = 2000;

/** As JSON, a key has no character that a database would refuse or change. */
export function entryId(player: string, key: string): string {
  return player + JSON.stringify(key);
}

export function entryOf(json: string): StoreEntry {
  return JSON.parse(json) as StoreEntry;
}

function vaultOf(row: Tables["vaults"]): Vault {
  return { ...row, cursors: JSON.parse(row.cursors) as Cursors };
}

export async function openVault(trx: Db, player: string): Promise<void> {
  await trx.updateTable("players").set({ sync: 1 }).where("id", "=", player).execute();
  await trx
    .insertInto("vaults")
    .values({ player_id: player, revision: 0, entries: 0, bytes: 0, cursors: "{}" })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function closeVault(trx: Db, player: string): Promise<void> {
  await trx.updateTable("players").set({ sync: 0 }).where("id", "=", player).execute();
  await trx.deleteFrom("vaults").where("player_id", "=", player).execute();
  const devices = trx.selectFrom("devices").select("id").where("player_id", "=", player);
  await trx.deleteFrom("synced_devices").where("device_id", "in", devices).execute();
  await noteDeletion(trx, "vault", player);
}

export async function readVault(db: Db, player: string): Promise<Vault | undefined> {
  const row = await db.selectFrom("vaults").selectAll().where("player_id", "=", player).executeTakeFirst();
  return row && vaultOf(row);
}

/** Locks the vaults until the transaction ends. */
export async function lockVaults(
  trx: Db,
  players: string[],
  skipsLocked = false,
): Promise<Map<string, Vault>> {
  const rows = await trx
    .selectFrom("vaults")
    .selectAll()
    .where("player_id", "in", players)
    .orderBy("player_id")
    .forUpdate()
    .$if(skipsLocked, (query) => query.skipLocked())
    .execute();
  return new Map(rows.map((row) => [row.player_id, vaultOf(row)]));
}

export async function saveVaults(trx: Db, vaults: readonly Vault[]): Promise<void> {
  if (vaults.length === 0) return;
  await trx
    .insertInto("vaults")
    .values(vaults.map((vault) => ({ ...vault, cursors: JSON.stringify(vault.cursors) })))
    .onConflict((conflict) =>
      conflict.column("player_id").doUpdateSet(({ ref }) => ({
        revision: ref("excluded.revision"),
        entries: ref("excluded.entries"),
        bytes: ref("excluded.bytes"),
        cursors: ref("excluded.cursors"),
      })),
    )
    .execute();
}

export async function readRows(trx: Db, ids: string[]): Promise<Map<string, StoredEntry>> {
  if (ids.length === 0) return new Map();
  const json = sql<string | null>`case when bytes <= ${sql.lit(SMALL_BYTES)} then "json" end`;
  const rows = await trx
    .selectFrom("entries")
    .select(["id", "bytes", json.as("json")])
    .where("id", "in", ids)
    .execute();
  return new Map(rows.map((row) => [row.id, row]));
}

export async function readEntryJson(trx: Db, id: string): Promise<string> {
  return (await trx.selectFrom("entries").select("json").where("id", "=", id).executeTakeFirstOrThrow()).json;
}

export async function saveRows(trx: Db, rows: readonly EntryRow[]): Promise<void> {
  if (rows.length === 0) return;
  await trx
    .insertInto("entries")
    .values(rows)
    .onConflict((conflict) =>
      conflict.column("id").doUpdateSet(({ ref }) => ({
        revision: ref("excluded.revision"),
        bytes: ref("excluded.bytes"),
        json: ref("excluded.json"),
      })),
    )
    .execute();
}

/** The entries that changed after a revision, as many as make a page, and the revision that the page reaches. */
export async function readPage(
  trx: Db,
  vault: Vault,
  after: number,
  most: { entries: number; bytes: number },
): Promise<{ rows: Pick<EntryRow, "id" | "json">[]; reached: number }> {
  if (after >= vault.revision) return { rows: [], reached: vault.revision };
  const changed = trx
    .selectFrom("entries")
    .where("player_id", "=", vault.player_id)
    .where("revision", ">", after)
    .orderBy("revision");
  const sizes = await changed.select(["revision", "bytes"]).limit(most.entries).execute();
  if (sizes.length === 0) return { rows: [], reached: vault.revision };
  const reached = fitting(sizes, most.bytes, ({ bytes }) => bytes).at(-1)?.revision ?? after;
  return { rows: await changed.select(["id", "json"]).where("revision", "<=", reached).execute(), reached };
}
