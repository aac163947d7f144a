import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import Libsql from "libsql";
import { SYNC_ROUTES } from "@/lib/protocol/sync";
import { startApi, type TestApi } from "@/test/api";
import { wordherd } from "@/test/command";
import { everyRow, scratchDatabase } from "@/test/database";
import { join, makeGroup, post, win } from "@/test/groups";
import { onLinux } from "@/test/platforms";
import { makeRace } from "@/test/races";
import { scratchFolder } from "@/test/scratch-folder";
import { entry, syncedKeys, withSync } from "@/test/sync";
import type { Visitor } from "@/test/visitor";

const folder = scratchFolder();
const file = path.join(folder, "it's a backup.db");
let api: TestApi;
let ada: Visitor;

beforeAll(async () => {
  api = await startApi();
  ada = await withSync(api.visitor());
  for (const first of [0, 700]) {
    const entries = Array.from({ length: 700 }, (_, index) =>
      entry(`${"Zaé-"[index % 4]}${first + index}`, "'ש\0"),
    );
    await ada.call(SYNC_ROUTES.exchange, { entries });
  }
  await join(api.visitor(), (await makeGroup(ada, "Ada")).invitation, "Ben");
  await post(ada, win(3));
  await makeRace(ada);
  expect(wordherd(["backup", file], "", api.scratch.env)).toMatchObject({ status: 0 });
});
afterAll(() => api.stop());

test("a running server's backup is one file, and restores every row but the invitations", async () => {
  expect(readdirSync(folder)).toEqual([path.basename(file)]);
  const [sqlite, target] = [await scratchDatabase("sqlite"), await scratchDatabase()];
  const second = path.join(sqlite.folder, "second.db");
  expect(wordherd(["restore", file], "", sqlite.env).status).toBe(0);
  expect(wordherd(["backup", second, "--data", sqlite.folder], "", { DATABASE_URL: "" }).status).toBe(0);
  expect(wordherd(["restore", second], "", target.env).status).toBe(0);
  const restored = target.open();
  const rows = await everyRow(restored.db);
  await restored.close();
  await Promise.all([sqlite.remove(), target.remove()]);
  const original = await everyRow(api.db);
  const uninvited = (groups: string[]) => groups.map((row) => row.replace(/"invitation":.*?_at":\d+/, ""));
  expect({ ...rows, groups: uninvited(rows.groups) }).toEqual({
    ...original,
    groups: uninvited(original.groups),
    device_links: [],
  });
  expect(Object.values(rows).flat().length).toBeGreaterThan(1400);
});

test("nothing is replaced without --force, and a device goes on with its cookie after a restore", async () => {
  const before = await syncedKeys(ada);
  await ada.call(SYNC_ROUTES.exchange, { entries: [entry("later")] });
  for (const command of ["backup", "restore"])
    expect(wordherd([command, file], "", api.scratch.env).error).toContain("Add --force");
  expect(await syncedKeys(ada)).toContain("note:later");
  expect(wordherd(["restore", file, "--force"], "", api.scratch.env).status).toBe(0);
  expect(await syncedKeys(ada)).toEqual(before);
});

test("an incomplete backup is refused by name, and changes nothing", async () => {
  const whole = readFileSync(file);
  const bad = path.join(api.scratch.folder, "bad.db");
  const before = await everyRow(api.db);
  const refusal = () => wordherd(["restore", bad, "--force"], "", api.scratch.env).error;
  expect(refusal()).toContain("There is no file");
  for (const bytes of ["", "some text", whole.subarray(0, whole.length / 2)]) {
    writeFileSync(bad, bytes);
    expect(refusal()).toContain("is not a whole Wordherd backup");
  }
  writeFileSync(bad, whole);
  new Libsql(bad).exec("insert into kysely_migration values ('999-later', '2099')");
  expect(refusal()).toContain("from a newer release");
  expect(await everyRow(api.db)).toEqual(before);
});

test("backing up a missing database fails, and does not create one", () => {
  const nowhere = path.join(folder, "nowhere");
  const { status, error } = wordherd(["backup", `${nowhere}.db`, "--data", nowhere], "", {
    DATABASE_URL: "",
  });
  expect([status, error, existsSync(nowhere)]).toEqual([1, expect.stringContaining("no database"), false]);
});

onLinux("a backup and a restore of 115 MB of large entries each stay under 200 MB", async () => {
  const large = await startApi();
  const { player } = await (await withSync(large.visitor())).session();
  const row = { player_id: player, revision: 1, bytes: 240_000, json: "x".repeat(240_000) };
  for (let id = 0; id < 480; id++)
    await large.db
      .insertInto("entries")
      .values({ ...row, id: String(id) })
      .execute();
  const report = `import fs from "node:fs"; process.on("exit", () => console.log(fs.readFileSync("/proc/self/status", "utf8")))`;
  const env = {
    ...large.scratch.env,
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(report)}`,
  };
  const runs = ["backup", "restore"].map((command) =>
    wordherd([command, path.join(large.scratch.folder, "large.db"), "--force"], "", env),
  );
  await large.stop();
  for (const { error, out } of runs) {
    expect(error).toMatch(/48\d rows/);
    expect(Number(/VmHWM:\s*(\d+)/.exec(out)[1])).toBeLessThan(200_000);
  }
});
