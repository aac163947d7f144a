// `/readyz`: whether a write would succeed now.
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { newId } from "./api/secrets";
import type { Database } from "./db/database";

const DEADLINE_MS = 1500;
/** A full disk can still have room for a small write, so after a failure the probe is as large as any request. */
const BYTES_AFTER_FAILURE = 1_000_000;

export class Readiness {
  private hasFailed = false;
  private probing?: Promise<boolean>;

  constructor(private readonly database: Database) {}

  /** A request has met a fault of the database. */
  noteFailure(): void {
    this.hasFailed = true;
  }

  /** Callers who ask together share one probe. */
  check(): Promise<boolean> {
    this.probing ??= Promise.race([this.probe(), sleep(DEADLINE_MS, false, { ref: false })]).finally(
      () => (this.probing = undefined),
    );
    return this.probing;
  }

  /** It commits, and leaves no row. */
  private async probe(): Promise<boolean> {
    const { db, exists, checkRoom } = this.database;
    // Random, since PostgreSQL compresses.
    const [id, code] = [newId(), randomBytes(this.hasFailed ? BYTES_AFTER_FAILURE / 2 : 1).toString("hex")];
    try {
      if (!exists()) await checkRoom();
      else
        await db.transaction().execute(async (trx) => {
          await trx.insertInto("pack_links").values({ id, code, bytes: 0, expires_at: 0 }).execute();
          for (const table of ["pack_links", "players"] as const)
            await trx.deleteFrom(table).where("id", "=", id).execute();
        });
      this.hasFailed = false;
    } catch {
      this.hasFailed = true;
    }
    return !this.hasFailed;
  }
}
