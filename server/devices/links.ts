// Invitations and recovery links. The database has only their hashes.
import { randomInt } from "node:crypto";
import { CODE_ALPHABET, CODE_LENGTH, readCode } from "@/lib/protocol/device-code";
import { INVITATION_MS, MOST_INVITATIONS, type DeviceInvitation } from "@/lib/protocol/devices";
import { ApiError } from "@/lib/protocol/api-error";
import { hashOf, newSecret } from "../api/secrets";
import { noteDeletion } from "../db/deletions";
import type { Db, Tables } from "../db/schema";

export type Link = Tables["device_links"];
type Maker = { player: string; device: string };

export async function addInvitation(
  trx: Db,
  { player, device }: Maker,
  now: number,
): Promise<DeviceInvitation> {
  const invitations = await trx
    .selectFrom("device_links")
    .select("hash")
    .where("player_id", "=", player)
    .where("expires_at", "is not", null)
    .orderBy("expires_at", "desc")
    .execute();
  for (const { hash } of invitations.slice(MOST_INVITATIONS - 1))
    await trx.deleteFrom("device_links").where("hash", "=", hash).execute();
  const secret = newSecret();
  const code = Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join(
    "",
  );
  await trx
    .insertInto("device_links")
    .values({
      hash: hashOf(secret),
      player_id: player,
      code_hash: hashOf(code),
      expires_at: now + INVITATION_MS,
      made_by: device,
    })
    .execute();
  return { secret, code };
}

export async function renewRecovery(trx: Db, { player, device }: Maker): Promise<string> {
  const secret = newSecret();
  const hash = hashOf(secret);
  for (const old of await recoveriesOf(trx, player)) await deleteRecovery(trx, old.hash);
  await trx.insertInto("device_links").values({ hash, player_id: player, made_by: device }).execute();
  await trx
    .updateTable("synced_devices")
    .set({ recovery_hash: hash })
    .where("device_id", "=", device)
    .execute();
  return secret;
}

/** There are two after two players who each had one became one. */
function recoveriesOf(db: Db, player: string): Promise<{ hash: string }[]> {
  const found = db.selectFrom("device_links").select("hash").where("player_id", "=", player);
  return found.where("expires_at", "is", null).execute();
}

export async function hasRecovery(db: Db, player: string): Promise<boolean> {
  return (await recoveriesOf(db, player)).length > 0;
}

export async function deleteRecovery(trx: Db, hash: string): Promise<void> {
  await trx.deleteFrom("device_links").where("hash", "=", hash).execute();
  await noteDeletion(trx, "recovery", hash);
}

/** `key` is a link's secret, or a code as it was typed. */
export async function findLink(trx: Db, key: string, now: number): Promise<Link> {
  const code = readCode(key);
  const link = await trx
    .selectFrom("device_links")
    .selectAll()
    .where(code ? "code_hash" : "hash", "=", hashOf(code ?? key))
    .executeTakeFirst();
  if (!link) throw new ApiError("missing", "There is no such link or code.");
  if ((link.expires_at ?? Infinity) <= now) throw new ApiError("expired");
  return link;
}

/** Deletes the invitations that a device has made or used. */
export async function endInvitations(trx: Db, { player, device }: Maker): Promise<void> {
  await trx
    .deleteFrom("device_links")
    .where("player_id", "=", player)
    .where("expires_at", "is not", null)
    .where((row) => row("made_by", "=", device).or("used_by", "=", device))
    .execute();
}

/** Deletes the recovery link, if this device has made or used it. */
export async function endRecovery(trx: Db, device: string): Promise<void> {
  const known = trx.selectFrom("synced_devices").select("recovery_hash").where("device_id", "=", device);
  const hash = (await known.executeTakeFirst())?.recovery_hash;
  if (hash) await deleteRecovery(trx, hash);
}
