// The baseline of `bench/sync.ts`: a Hono route that inserts one row, with the database's settings as they are served.
import { serve } from "@hono/node-server";
import { Hono } from "hono";
import { newId } from "@/server/api/secrets";
import { openPostgres } from "@/server/db/postgres";
import { openSqlite } from "@/server/db/sqlite";

const { DATABASE_URL, WORDHERD_DATA = "" } = process.env;
const database = DATABASE_URL ? openPostgres(DATABASE_URL) : openSqlite(WORDHERD_DATA);
const db = database.db.withTables<{ moves: { id: string; json: string } }>();
await db.schema
  .createTable("moves")
  .addColumn("id", "text", (column) => column.primaryKey())
  .addColumn("json", "text")
  .execute();

const app = new Hono().post("*", async (context) => {
  const json = JSON.stringify(await context.req.json());
  await db.insertInto("moves").values({ id: newId(), json }).execute();
  return context.json({});
});
serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 }, ({ port }) => process.send?.(port));
