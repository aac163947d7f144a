// Whole tables, whatever their columns: measuring and copying them.
import { sql, type Kysely, type RawBuilder } from "kysely";
import { fitting } from "@/lib/protocol/sync";
import type { Db } from "./schema";

const ROWS_AT_ONCE = 500;
const BYTES_AT_ONCE = 1_000_000;

export type Table = { name: string; key: string[]; columns: string[] };

type Row = Record<string, unknown>;

export const untyped = (db: Db): Kysely<Record<string, Row>> => db as unknown as Kysely<Record<string, Row>>;

/** A row's size, without indexes and the database's own overhead. */
export function bytesOf(columns: readonly string[]): RawBuilder<number> {
  const sizes = columns.map((column) => sql`coalesce(octet_length(cast(${sql.ref(column)} as text)), 0)`);
  return sql<number>`(${sql.join(sizes, sql` + `)})`;
}

/** In creation order, so each table comes after those that it references. */
export async function tablesOf(sqlite: Db): Promise<Table[]> {
  const { rows } = await sql<{ name: string; key: string; columns: string }>`
    select name,
      (select group_concat(name) from (select name from pragma_table_info(m.name) where pk order by pk)) as key,
      (select group_concat(name) from pragma_table_info(m.name)) as columns
    from sqlite_master m where type = 'table' and name not like 'kysely%' order by rowid`.execute(sqlite);
  return rows.map(({ name, key, columns }) => ({ name, key: key.split(","), columns: columns.split(",") }));
}

/**
 * Reads the sizes first, so that large rows are copied a few at a time. Rows already in `to` are kept. Returns the
 * number of rows read.
 */
export async function copyTable({ name, key, columns }: Table, from: Db, to: Db): Promise<number> {
  const keyColumns = sql.join(key.map(sql.ref));
  const all = untyped(from).selectFrom(name).orderBy(keyColumns);
  let rest = all;
  let count = 0;
  for (;;) {
    const sizes = await rest.select(bytesOf(columns).as("bytes")).limit(ROWS_AT_ONCE).execute();
    if (sizes.length === 0) return count;
    while (sizes.length > 0) {
      const { length } = sizes.splice(0, fitting(sizes, BYTES_AT_ONCE, ({ bytes }) => bytes).length || 1);
      const rows = await rest.selectAll().limit(length).execute();
      await untyped(to)
        .insertInto(name)
        .values(rows)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      count += rows.length;
      const last = sql.join(key.map((column) => rows.at(-1)?.[column]));
      rest = all.where(sql<boolean>`(${keyColumns}) > (${last})`);
    }
  }
}
