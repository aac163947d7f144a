// The API over one database, with its housekeeping.
import { Hono } from "hono";
import { sql } from "kysely";
import { API_PATH } from "@/lib/protocol/route";
import { Api, type ApiEnv, type ApiSettings } from "./api/api";
import { Events } from "./api/events";
import type { Database } from "./db/database";
import { FEATURES } from "./features";
import { reply } from "./reply";

export type Service = {
  app: Hono<ApiEnv>;
  sweep: () => Promise<void>;
  countStreams: () => number;
  /** Ends the live streams, which would keep a server from closing. */
  hangUp: () => void;
};

export function createService(database: Database, settings: ApiSettings): Service {
  const { db } = database;
  const events = new Events(database);
  const api = new Api(
    FEATURES.flatMap(({ handlers }) => handlers),
    db,
    events,
    settings,
  );
  const app = new Hono<ApiEnv>();
  app.get("/readyz", () =>
    (database.exists() ? sql`select 1`.execute(db) : Promise.resolve()).then(
      () => reply(200, "ok\n"),
      () => reply(503, "The database does not answer\n"),
    ),
  );
  app.route(`${decodeURI(settings.basePath)}/${API_PATH}`, api.app);

  async function sweep(): Promise<void> {
    if (database.exists()) for (const feature of FEATURES) await feature.sweep?.(db, settings.clock());
  }
  return { app, sweep, countStreams: () => events.count, hangUp: () => events.close() };
}
