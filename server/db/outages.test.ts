// How other requests and `/readyz` behave while part of the database is unavailable.
import { readdirSync, readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import { sql } from "kysely";
import { DEVICE_ROUTES } from "@/lib/protocol/devices";
import { MOST_RACES } from "@/lib/protocol/races";
import { SESSION_ROUTES } from "@/lib/protocol/session";
import { startApi, untilReady, type TestApi } from "@/test/api";
import { administer } from "@/test/database";
import { groupsOf, join, makeGroup } from "@/test/groups";
import { onLinuxSqlite, onPostgres, onSqlite, openFiles } from "@/test/platforms";
import { makeRace } from "@/test/races";
import { addDevice, exchange, gameEntry, startSync } from "@/test/sync";
import { readBackup, writeBackup } from "../upkeep/backup";
import { openPostgres } from "./postgres";

let api: TestApi;
beforeEach(async () => void (api = await startApi()));
afterEach(() => api.stop());

/** Runs `meanwhile` inside another connection's transaction. */
async function holding(lock, meanwhile) {
  const other = api.scratch.open();
  await other.db.transaction().execute(async (trx) => {
    await lock(trx, other);
    await meanwhile();
  });
  await other.close();
}

test("while another process keeps writers out, reading goes on and /readyz fails without waiting for the lock", async () => {
  const ada = api.visitor();
  await makeGroup(ada);
  let writing;
  await holding(
    (trx, other) => other.lockTables(trx, ["players"]),
    async () => {
      writing = api.visitor().status(SESSION_ROUTES.enrol, {});
      expect(await groupsOf(ada)).toHaveLength(1);
      expect((await fetch(`${api.origin}/readyz`)).status).toBe(503);
    },
  );
  // It would have timed out, had the others waited as long as it may.
  expect(await writing).toBe(200);
  await untilReady(api.origin);
});

onPostgres("one player's locked rows hold up nobody else, however often that player asks", async () => {
  const [ada, ben] = [api.visitor(), api.visitor()];
  for (const visitor of [ada, ben]) await startSync(visitor);
  const { player } = await ada.session();
  api.now += 86_400_000;
  let waiting;
  await holding(
    async (trx) => {
      for (const [table, column] of [
        ["players", "id"],
        ["vaults", "player_id"],
        ["devices", "player_id"],
      ])
        await trx.selectFrom(table).selectAll().where(column, "=", player).forUpdate().execute();
    },
    async () => {
      waiting = Array.from({ length: 30 }, (_, index) =>
        index % 2 ? ada.call(DEVICE_ROUTES.invite, {}) : exchange(ada, [gameEntry(index + 1)]),
      );
      const blocked = sql`select 1 from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
      while ((await blocked.execute(api.db)).rows.length === 0);
      for (let number = 1; number <= 5; number++) await exchange(ben, [gameEntry(number)]);
      await makeGroup(ben);
      expect((await blocked.execute(api.db)).rows).toHaveLength(1);
    },
  );
  expect(await Promise.all(waiting)).toHaveLength(30);
});

test("two instances together let a player make no more races than the limit", async () => {
  const second = await startApi({}, { ...api.scratch, remove: async () => {} });
  const ada = await api.visitor().enrol();
  for (let count = 1; count < MOST_RACES; count++) await makeRace(ada);
  const twin = Object.assign(second.visitor(), { cookie: ada.cookie });
  await twin.session();
  await makeRace(second.visitor());
  const made = await Promise.allSettled([ada, twin, ada, twin, ada, twin].map(makeRace));
  await second.stop();
  expect(made.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
});

onPostgres("a device that is removed while LISTEN reconnects hears no further event", async () => {
  const phone = api.visitor();
  const laptop = await addDevice(phone, api.visitor());
  const { device } = await laptop.session();
  const [toPhone, toLaptop] = [await phone.events(), await laptop.events()];
  // With no message at all, as if it had been sent in the gap.
  await api.db.updateTable("devices").set({ removed: 1 }).where("id", "=", device).execute();
  await administer(
    `select pg_terminate_backend(pid) from pg_stat_activity where datname = '${api.scratch.name}' and query like 'listen%'`,
  );
  await toPhone.next("missed");
  await phone.call(DEVICE_ROUTES.recovery, {});
  await Promise.all([toPhone.next("devices"), toLaptop.ended]);
  expect(toLaptop.heard).toEqual([]);
});

onPostgres("sslmode means what it does to psql", async () => {
  async function isEncrypted(mode: string) {
    const { db, close } = openPostgres(`${api.scratch.env.DATABASE_URL}?sslmode=${mode}`);
    const asked = sql`select ssl from pg_stat_ssl where pid = pg_backend_pid()`.execute(db);
    return asked
      .then(
        ({ rows }) => rows[0].ssl,
        ({ code }) => code,
      )
      .finally(close);
  }
  const modes = {
    disable: false,
    prefer: true,
    require: true,
    "no-verify": true,
    "verify-full": "DEPTH_ZERO_SELF_SIGNED_CERT",
  };
  for (const [mode, expected] of Object.entries(modes))
    expect([mode, await isEncrypted(mode)]).toEqual([mode, expected]);
});

onSqlite(
  "after a clean stop, no file has the name or the history of a player who deleted everything",
  async () => {
    const { invitation } = await makeGroup(api.visitor(), "Keeper");
    const leavers = Array.from({ length: 60 }, api.visitor);
    for (const [index, leaver] of leavers.entries()) {
      await join(leaver, invitation, `Leaver ${index} ${"x".repeat(index % 45)}`);
      await startSync(leaver);
      await exchange(leaver, [["note:a", { version: 1, text: "Leaver's history ".repeat(10 * index) }]]);
    }
    for (const leaver of leavers) await leaver.call(DEVICE_ROUTES.forget, {});
    await api.restart(() => {
      const { folder } = api.scratch;
      const bytes = Buffer.concat(readdirSync(folder).map((name) => readFileSync(path.join(folder, name))));
      expect(["Keeper", "Leaver"].map((name) => bytes.includes(name))).toEqual([true, false]);
    });
  },
);

onLinuxSqlite(
  "a backup and a restore leave no file open, which Windows would refuse to move or delete",
  async () => {
    await makeGroup(api.visitor());
    const ourFiles = () =>
      openFiles().filter(
        (file) => file.includes(".wordherd-") || file.startsWith(realpathSync(api.scratch.folder)),
      );
    expect(ourFiles()).not.toEqual([]);
    await api.restart(async () => {
      const [database, file] = [api.scratch.open(), path.join(api.scratch.folder, "backup.db")];
      await writeBackup(database.db, file);
      await readBackup(file, database, true);
      await database.close();
      expect(ourFiles()).toEqual([]);
    });
  },
);
