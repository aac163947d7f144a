// Short links. A link's id is a hash of its maker's key, or else of the pack's code, so a repeated request stores
// one copy.
import { createHash } from "node:crypto";
import { idOf } from "@/lib/pack/pack";
import { ApiError } from "@/lib/protocol/api-error";
import { PACK_ROUTES, SERVED_PACK_LIMITS } from "@/lib/protocol/packs";
import { DAY_MS } from "@/lib/puzzle/calendar";
import { handle } from "../api/handler";
import { noteDeletion } from "../db/deletions";
import { lockServer, type Db } from "../db/schema";
import { requireCorrection } from "./correcting";
import { decodePack } from "./decode";

const LIFE_MS = SERVED_PACK_LIMITS.linkDays * DAY_MS;

function linkOf(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}

/** A pack's code has no spaces, so a key's link can never collide with one that was made from a code. */
const linkOfKey = (key: string): string => linkOf(`key ${key}`);

async function renew(db: Db, id: string, now: number): Promise<{ code: string } | undefined> {
  return db
    .updateTable("pack_links")
    .set({ expires_at: now + LIFE_MS })
    .where("id", "=", id)
    .where("expires_at", ">", now)
    .returning("code")
    .executeTakeFirst();
}

async function storeLink(trx: Db, id: string, code: string, now: number): Promise<void> {
  await lockServer(trx);
  const { used } = await trx
    .selectFrom("pack_links")
    .select(({ fn }) => fn.sum("bytes").as("used"))
    .executeTakeFirstOrThrow();
  // Asked apart, so that the sum reads only an index.
  const replaced = await trx.selectFrom("pack_links").select("bytes").where("id", "=", id).executeTakeFirst();
  if (Number(used) - (replaced?.bytes ?? 0) + code.length > SERVED_PACK_LIMITS.linkBytes)
    throw new ApiError("full");
  const link = { code, bytes: code.length, expires_at: now + LIFE_MS };
  await trx
    .insertInto("pack_links")
    .values({ id, ...link })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(link))
    .execute();
}

/** Returns whether there was one. */
export async function deleteLink(trx: Db, id: string): Promise<boolean> {
  const wasThere =
    (await trx.deleteFrom("pack_links").where("id", "=", id).executeTakeFirst()).numDeletedRows > 0;
  if (wasThere) await noteDeletion(trx, "link", id);
  return wasThere;
}

const makeLink = handle(PACK_ROUTES.makeLink, async ({ input: { code, key }, db, now }) => {
  await decodePack(code);
  const id = key ? linkOfKey(key) : linkOf(code);
  const kept = await renew(db, id, now);
  if (kept && kept.code !== code) throw new ApiError("conflict", "That key has another pack.");
  if (!kept) await db.transaction().execute((trx) => storeLink(trx, id, code, now));
  return { link: id };
});

const openLink = handle(PACK_ROUTES.openLink, async ({ input, db, now }) => {
  const found = await renew(db, input.link, now);
  if (!found) throw new ApiError("missing");
  return found;
});

const correctLink = handle(PACK_ROUTES.correctLink, async ({ input: { code, key }, db, now }) => {
  const [pack, id] = [await decodePack(code), linkOfKey(key)];
  await db.transaction().execute(async (trx) => {
    await lockServer(trx);
    const kept = await renew(trx, id, now);
    if (!kept) throw new ApiError("missing");
    const earlier = await decodePack(kept.code);
    if (idOf(earlier) === idOf(pack)) return;
    requireCorrection(earlier, pack);
    await storeLink(trx, id, code, now);
  });
  return { link: id };
});

const removeLink = handle(PACK_ROUTES.removeLink, async ({ input, db }) => {
  await db.transaction().execute((trx) => deleteLink(trx, linkOfKey(input.key)));
  return {};
});

export const LINKS = [makeLink, openLink, correctLink, removeLink];

export async function sweep(db: Db, now: number): Promise<void> {
  await db.deleteFrom("pack_links").where("expires_at", "<=", now).execute();
}
