import { ECDH } from "node:crypto";
import { latestDay } from "@/lib/groups/days";
import { ApiError } from "@/lib/protocol/api-error";
import { REMINDER_ROUTES } from "@/lib/protocol/reminders";
import { DAY_MS } from "@/lib/puzzle/calendar";
import { isTimeZone, nextReminder } from "@/lib/reminder/schedule";
import { handle, type Call, type Feature } from "../api/handler";
import { lockPlayer } from "../api/identity";
import { hashOf } from "../api/secrets";
import { lockServer, type Db } from "../db/schema";
import { hasLanguage, languageOf } from "../words/words";
import { keysOf, readKeys } from "./keys";
import { isPushService } from "./push-services";
import { deleteReminder, deleteRemindersOf } from "./removing";

/** A reminder ends when its player has stayed away this long. */
export const UNUSED_MS = 60 * DAY_MS;
const MOST_REMINDERS = 200_000;

type Saving = Call<typeof REMINDER_ROUTES.save>;

function isPublicKey(key: string): boolean {
  try {
    return Boolean(ECDH.convertKey(key, "prime256v1", "base64url"));
  } catch {
    return false;
  }
}

async function check({ input, db, pushServices }: Saving): Promise<void> {
  languageOf(input.locale);
  if (!isTimeZone(input.zone)) throw new ApiError("invalid", "There is no such time zone.");
  if (!isPublicKey(input.p256dh)) throw new ApiError("invalid", "p256dh is no public key.");
  if (!URL.canParse(`https://${input.host}`)) throw new ApiError("invalid", "host is no host name.");
  if (!isPushService(input.endpoint, pushServices))
    throw new ApiError("forbidden", "This server does not post to that push service.");
  if ((await readKeys(db))?.public_key !== input.serverKey)
    throw new ApiError("conflict", "The server has another key. Subscribe again.");
}

async function checkRoom(trx: Db, { isClosed, player }: Saving): Promise<void> {
  if (isClosed && !player) throw new ApiError("closed");
  await lockServer(trx);
  const beyond = trx
    .selectFrom("reminders")
    .select("id")
    .limit(1)
    .offset(MOST_REMINDERS - 1);
  if (await beyond.executeTakeFirst()) throw new ApiError("full");
}

async function save(trx: Db, call: Saving): Promise<void> {
  const { input, player, device = null, now } = call;
  if (player) await lockPlayer(trx, player);
  const { serverKey, playedDay, ...fields } = input;
  const id = hashOf(input.endpoint);
  const old = await trx
    .selectFrom("reminders")
    .selectAll()
    .where("id", "=", id)
    .forUpdate()
    .executeTakeFirst();
  if (!old) await checkRoom(trx, call);
  // A new time may remind again on the same day, but a new time zone does not.
  const done_day = old?.time === input.time ? old.done_day : 0;
  const isSameTime = old?.time === input.time && old.zone === input.zone;
  const due = isSameTime ? { day: old.due_day, at: old.due_at } : nextReminder(input, now, done_day);
  const row = {
    ...fields,
    ui: input.ui && hasLanguage(input.ui) ? input.ui : null,
    device_id: device,
    played_day: playedDay <= latestDay(now) ? playedDay : 0,
    done_day,
    due_day: due.day,
    due_at: due.at,
    seen_at: now,
  };
  await trx
    .insertInto("reminders")
    .values({ id, ...row })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(row))
    .execute();
}

export const reminders: Feature = {
  handlers: [
    handle(REMINDER_ROUTES.readKey, async ({ db }) => ({ key: (await keysOf(db)).public_key })),
    handle(REMINDER_ROUTES.save, async (call) => {
      await check(call);
      await call.db.transaction().execute((trx) => save(trx, call));
      return {};
    }),
    handle(REMINDER_ROUTES.remove, async ({ input, db }) => {
      await db.transaction().execute((trx) => deleteReminder(trx, hashOf(input.endpoint)));
      return {};
    }),
  ],
  forget: (trx, player) => deleteRemindersOf(trx, { player_id: player }),
  async sweep(db, now) {
    await db
      .deleteFrom("reminders")
      .where("seen_at", "<", now - UNUSED_MS)
      .execute();
  },
};
