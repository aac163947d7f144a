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

  /** Called when a request fails on a database error. */
  noteFailure(): void {
    this.hasFailed = true;
  }

  /** Concurrent checks share one probe. */
  check(): Promise<boolean> {
    this.probing ??= Promise.race([this.probe(), sleep(DEADLINE_MS, false, { ref: false })]).finally(
      () => (this.probing = undefined),
    );
    return this.probing;
  }

  private async probe(): Promise<boolean> {
    try {
      await (this.database.exists() ? this.tryWrite() : this.database.checkRoom());
      this.hasFailed = false;
    } catch {
      this.hasFailed = true;
    }
    return !this.hasFailed;
  }

  /** Commits a real write that leaves no row behind. */
  private tryWrite(): Promise<void> {
    // The padding is random, since PostgreSQL compresses.
    const [id, code] = [newId(), randomBytes(this.hasFailed ? BYTES_AFTER_FAILURE / 2 : 1).toString("hex")];
    return this.database.db.transaction().execute(async (trx) => {
      await trx.insertInto("pack_links").values({ id, code, bytes: 0, expires_at: 0 }).execute();
      for (const table of ["pack_links", "players"] as const)
        await trx.deleteFrom(table).where("id", "=", id).execute();
    });
  }
}
