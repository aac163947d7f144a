// Sends the reminders that are due. Every instance does, and the one that moves a reminder to its next day sends it.
import { GAME_IDS, slotOf } from "@/lib/games/game";
import { GAMES } from "@/lib/history/record-merge";
import { lastPlayedDay } from "@/lib/reminder/played";
import { momentOf, nextReminder } from "@/lib/reminder/schedule";
import type { ApiSettings } from "../api/api";
import type { Db, Tables } from "../db/schema";
import { GAME_BYTES, readSynced } from "../sync/read-synced";
import { hasLanguage, localesOfSite } from "../words/words";
import { keysOf, type PushKeys } from "./keys";
import { push, type PushOutcome } from "./push";
import { isPushService } from "./push-services";

/** A reminder is never sent or delivered later than this, nor after its day. */
const LATEST_MS = 60 * 60_000;
export const RETRY_MS = 5 * 60_000;
const AT_ONCE = 50;

export type Sending = Pick<ApiSettings, "clock" | "pushServices"> & {
  observePush?: (service: string, outcome: PushOutcome) => void;
};

type Reminder = Tables["reminders"];
type Due = Reminder & { player: string | null; sync: number | null };

async function isPlayedElsewhere(db: Db, { player, sync, due_day: number }: Due): Promise<boolean> {
  if (!player || !sync) return false;
  const slots = localesOfSite().flatMap((locale) =>
    GAME_IDS.map((game) => slotOf({ locale, game, mode: "daily", number })),
  );
  return lastPlayedDay(await readSynced(db, player, GAMES, slots, GAME_BYTES)) > 0;
}

/** Returns false if another instance, or the player, has changed the reminder's time since it was read. */
async function reschedule(db: Db, { id, due_at }: Reminder, change: Partial<Reminder>): Promise<boolean> {
  const update = db.updateTable("reminders").set(change);
  const { numUpdatedRows } = await update.where((row) => row.and({ id, due_at })).executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

async function send(db: Db, due: Due, keys: PushKeys, sending: Sending): Promise<void> {
  const { clock, pushServices = [] } = sending;
  const { due_day, done_day, zone } = due;
  const isPlayed = due.played_day >= due_day || (await isPlayedElsewhere(db, due));
  const now = clock();
  const end = Math.min(momentOf(due_day, due) + LATEST_MS, momentOf(due_day + 1, { time: "00:00", zone }));
  // After days of downtime, today's reminder may still be in time.
  const next = nextReminder(due, now >= end ? now - LATEST_MS : now, due_day);
  const change = { done_day: due_day, due_day: next.day, due_at: next.at, ...(isPlayed && { seen_at: now }) };
  if (!(await reschedule(db, due, change)) || isPlayed || now >= end) return;
  if (!isPushService(due.endpoint, pushServices) || !hasLanguage(due.locale)) return;

  const keepSeconds = Math.ceil((end - now) / 1000);
  const outcome = await push(due, keys, keepSeconds);
  sending.observePush?.(new URL(due.endpoint).host, outcome);
  if (outcome === "gone") await db.deleteFrom("reminders").where("id", "=", due.id).execute();
  if (outcome === "later")
    await reschedule(db, { ...due, ...change }, { done_day, due_day, due_at: clock() + RETRY_MS });
}

export async function sendReminders(db: Db, sending: Sending, stop?: AbortSignal): Promise<void> {
  while (!stop?.aborted) {
    const batch = await db
      .selectFrom("reminders")
      .leftJoin("devices", "devices.id", "device_id")
      .leftJoin("players", "players.id", "player_id")
      .selectAll("reminders")
      .select(["players.id as player", "sync"])
      .where("due_at", "<=", sending.clock())
      .orderBy("due_at")
      .limit(AT_ONCE)
      .execute();
    if (batch.length === 0) return;
    const keys = await keysOf(db);
    const results = await Promise.allSettled(batch.map((due) => send(db, due, keys, sending)));
    for (const result of results) if (result.status === "rejected") throw result.reason;
  }
}
