import type { Db, Tables } from "../db/schema";

export type PushKeys = Tables["push_keys"];

export function readKeys(db: Db): Promise<PushKeys | undefined> {
  return db.selectFrom("push_keys").selectAll().executeTakeFirst();
}

/** Makes the VAPID keys at first use. Of instances that do so together, the first to write wins. */
export async function keysOf(db: Db): Promise<PushKeys> {
  const known = await readKeys(db);
  if (known) return known;
  const { publicKey, privateKey } = (await import("web-push")).generateVAPIDKeys();
  await db
    .insertInto("push_keys")
    .values({ id: 1, public_key: publicKey, private_key: privateKey })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return keysOf(db);
}
