// What the database holds: in all, and the largest things of each kind.
import { sql, type RawBuilder } from "kysely";
import type { Db, Tables } from "../db/schema";
import { bytesOf, untyped } from "../db/tables";
import type { RemovableKind } from "./removals";

/** The first table's rows are counted, and all add to the size. */
export const KINDS: Record<string, [keyof Tables, ...(keyof Tables)[]]> = {
  players: ["players"],
  devices: ["devices", "synced_devices", "device_links"],
  "synced entries": ["entries", "vaults"],
  groups: ["groups", "group_members", "reactions"],
  "daily results": ["daily_results", "daily_sheets"],
  "group packs": ["group_packs", "pack_results"],
  "short links": ["pack_links"],
  races: ["races", "racers", "group_races"],
  reports: ["reports"],
  reminders: ["reminders", "push_keys"],
  scores: ["scores"],
  deletions: ["deletions"],
};

export type Total = { kind: string; count: number; bytes: number };

export async function totalsOf(db: Db): Promise<Total[]> {
  const tables = await db.introspection.getTables();
  function measure(table: string): Promise<Omit<Total, "kind">> {
    const columns = tables.find(({ name }) => name === table)?.columns.map(({ name }) => name) ?? [];
    return untyped(db)
      .selectFrom(table)
      .select([
        sql<number>`count(*)`.as("count"),
        sql<number>`coalesce(sum(${bytesOf(columns)}), 0)`.as("bytes"),
      ])
      .executeTakeFirstOrThrow();
  }
  const totals: Total[] = [];
  for (const [kind, names] of Object.entries(KINDS)) {
    const sizes = await Promise.all(names.map(measure));
    totals.push({
      kind,
      count: sizes[0]?.count ?? 0,
      bytes: sizes.reduce((sum, { bytes }) => sum + bytes, 0),
    });
  }
  return totals;
}

/** A removed device has the time of its removal, so it counts only for a player who has no other. */
export const LAST_USE = sql<number>`coalesce(
  (select max(seen_at) from devices where player_id = players.id and removed = 0),
  (select max(seen_at) from devices where player_id = players.id),
  players.created_at)`;

/** `time` is when a player was last seen, a pack was given, or a link expires. `about` holds names and titles. */
export type Item = { id: string; bytes: number; time: number | null; about: string | null };

const NAMES = sql`(select string_agg(name, ', ') from group_members where player_id = players.id)`;

const PLAYERS = sql`select id, coalesce((select bytes from vaults where player_id = players.id), 0) as bytes,
  ${LAST_USE} as time, ${NAMES} as about from players`;

const ITEMS: Record<RemovableKind, RawBuilder<unknown>> = {
  link: sql`select id, bytes, expires_at as time, null as about from pack_links`,
  pack: sql`select group_id || '.' || id as id, length(code) as bytes, given_at as time, title as about from group_packs`,
  group: sql`select id, coalesce((select sum(length(code)) from group_packs where group_id = groups.id), 0) as bytes,
    null as time, title || ': ' || (select string_agg(name, ', ') from group_members where group_id = groups.id) as about
    from groups`,
  player: PLAYERS,
};

/** The largest first. */
export async function itemsOf(db: Db, kind: RemovableKind, usedBefore?: number): Promise<Item[]> {
  return db
    .selectFrom(sql<Item>`(${ITEMS[kind]})`.as("item"))
    .selectAll()
    .$if(usedBefore !== undefined, (query) => query.where("time", "<", usedBefore ?? 0))
    .orderBy("bytes", "desc")
    .orderBy("id")
    .execute();
}
