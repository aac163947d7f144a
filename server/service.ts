// The API over one database, with its housekeeping.
import { Hono } from "hono";
import { ApiError } from "@/lib/protocol/api-error";
import { API_PATH } from "@/lib/protocol/route";
import { Api, type ApiEnv, type ApiSettings } from "./api/api";
import { Events } from "./api/events";
import type { Database } from "./db/database";
import { FEATURES } from "./features";
import { Readiness } from "./readiness";
import { sendReminders, type Sending } from "./reminders/sending";
import { reply } from "./reply";

export type Service = {
  app: Hono<ApiEnv>;
  sweep: () => Promise<void>;
  /** Sends the reminders that are due, until none is left or `stop` is aborted. */
  remind: (stop?: AbortSignal) => Promise<void>;
  countStreams: () => number;
  /** Ends the live streams, which would keep a server from closing. */
  closeStreams: () => void;
};

export type ServiceSettings = ApiSettings & Sending;

export function createService(database: Database, settings: ServiceSettings): Service {
  const { db } = database;
  const events = new Events(database);
  const readiness = new Readiness(database);
  const api = new Api(
    FEATURES.flatMap(({ handlers }) => handlers),
    db,
    events,
    {
      ...settings,
      observe(served) {
        if (served.error && !(served.error instanceof ApiError)) readiness.noteFailure();
        settings.observe?.(served);
      },
    },
  );
  const app = new Hono<ApiEnv>();
  app.get("/readyz", async () =>
    (await readiness.check()) ? reply(200, "ok\n") : reply(503, "The database cannot write\n"),
  );
  app.route(`${decodeURI(settings.basePath)}/${API_PATH}`, api.app);

  async function sweep(): Promise<void> {
    if (database.exists()) for (const feature of FEATURES) await feature.sweep?.(db, settings.clock());
  }
  async function remind(stop?: AbortSignal): Promise<void> {
    if (database.exists()) await sendReminders(db, settings, stop);
  }
  return { app, sweep, remind, countStreams: () => events.count, closeStreams: () => events.close() };
}
