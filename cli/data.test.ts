// `wordherd data` and `restore`, beside a running server.
import path from "node:path";
import { makePackCode } from "@/lib/pack/code";
import { correctionOf } from "@/lib/pack/correction";
import { idOf } from "@/lib/pack/pack";
import { DEVICE_ROUTES } from "@/lib/protocol/devices";
import { GROUP_ROUTES } from "@/lib/protocol/groups";
import { PACK_ROUTES } from "@/lib/protocol/packs";
import { DAY_MS } from "@/lib/puzzle/calendar";
import { newSecret } from "@/server/api/secrets";
import { KINDS } from "@/server/upkeep/inventory";
import { startApi, type TestApi } from "@/test/api";
import { wordherd } from "@/test/command";
import { everyRow, scratchDatabase } from "@/test/database";
import { groupOf, groupsOf, join, makeGroup, post, win } from "@/test/groups";
import { packOf } from "@/test/packs";
import { addDevice, exchange, gameEntry, joining, readAll, startSync } from "@/test/sync";

const pack = packOf(["cat", "dog"]);

let api: TestApi;
let ada, ben, group, code, key, link;
const run = (...args: string[]) => wordherd(args, "", api.scratch.env);
const names = async () => (await groupOf(ada, group.id)).members.map(({ name }) => name);

beforeEach(async () => {
  api = await startApi();
  [ada, ben, code, key] = [api.visitor(), api.visitor(), await makePackCode(pack), newSecret()];
  group = await makeGroup(ada);
  await join(ben, group.invitation, "Ben");
  await post(ben, win(3));
  await startSync(ada);
  await exchange(ada, [gameEntry(1), gameEntry(2)]);
  await ada.call(PACK_ROUTES.givePack, { id: group.id, code });
  ({ link } = await api.visitor().call(PACK_ROUTES.makeLink, { code, key }));
});
afterEach(() => api.stop());

test("it shows every table, by kind and size, and lists the things that can be removed", async () => {
  expect(Object.values(KINDS).flat().sort()).toEqual(Object.keys(await everyRow(api.db)).sort());
  const rows = run("data")
    .out.trim()
    .split("\n")
    .map((line) => line.split("\t"));
  expect(Object.fromEntries(rows)).toMatchObject({
    players: "2",
    "synced entries": "2",
    groups: "1",
    "short links": "1",
    races: "0",
  });
  expect(Number(rows.find(([kind]) => kind === "short links")[2])).toBeGreaterThan(code.length);
  expect(run("data", "list", "link").out).toBe(`${link}\t${code.length}\t2027-06-23\t\n`);
  expect(run("data", "list", "pack").out).toBe(
    `${group.id}.${idOf(pack)}\t${code.length}\t2026-12-25\tWeek 3\n`,
  );
  expect(run("data", "list", "group").out).toMatch(/\tFamily: (Ada, Ben|Ben, Ada)\n$/);
  expect(run("data", "list", "player").out).toMatch(
    /^\S{16}\t\d{3}\t2026-12-25\tAda\n\S{16}\t0\t2026-12-25\tBen\n$/,
  );
});

test("it removes a link, a pack, a player and a group, by id or by address", async () => {
  const site = "https://words.example/en";
  expect(run("data", "remove", "link", `${site}/pack#s=${link}.`).status).toBe(0);
  expect(await ben.status(PACK_ROUTES.openLink, { link })).toBe(404);
  expect(run("data", "remove", "pack", `${site}/pack#g=${group.id}.${idOf(pack)}`).status).toBe(0);
  expect(await ben.call(PACK_ROUTES.listGiven, {})).toEqual({ packs: [] });
  expect(run("data", "remove", "player", (await ben.session()).player).status).toBe(0);
  expect([await names(), (await ben.session()).lost]).toEqual([["Ada"], "unknown"]);

  const [second, third] = [await makeGroup(ada), "-VhAAAAAAAAAAAAA"];
  await ada.call(GROUP_ROUTES.makeGroup, { id: third, title: "Dash", name: "Ada", day: 359 });
  for (const name of [`${site}/groups#${group.invitation}`, `${site}/groups?group=${second.id}`, third])
    expect(run("data", "remove", "group", name).status).toBe(0);
  expect([await groupsOf(ada), (await readAll(ada)).entries.length]).toEqual([[], 2]);
  expect(run("data", "remove", "group", third)).toMatchObject({
    status: 1,
    error: expect.stringContaining("There is no group"),
  });
});

test("players never expire, and pruning lists what it would remove before it removes anything", async () => {
  api.now += 5000 * DAY_MS;
  await api.sweep();
  const [{ player }] = [await ben.session(), await ada.session()];
  const lastUsed = (days: number) =>
    api.db.updateTable("devices").set({ seen_at: Date.now() - days * DAY_MS });
  await lastUsed(99).execute();
  await lastUsed(101).where("player_id", "=", player).execute();
  const before = await everyRow(api.db);
  const preview = run("data", "prune", "--days", "100");
  expect(preview).toMatchObject({
    out: expect.stringMatching(`^${player}\t.*\tBen\n$`),
    error: expect.stringContaining("Add --yes"),
  });
  expect(run("data", "prune", "--days", "98").error).toContain("would be left empty, and go too: 1.");
  for (const days of ["0", "1.5", "soon"])
    expect(run("data", "prune", "--days", days, "--yes").status).toBe(1);
  expect(await everyRow(api.db)).toEqual(before);
  expect(run("data", "prune", "--days", "100", "--yes").error).toContain("Players removed: 1.");
  expect(await names()).toEqual(["Ada"]);
});

test("a restore brings back nothing that was deleted since, however often it runs, and renews the invitations", async () => {
  const [cy, dee, eve] = [api.visitor(), api.visitor(), api.visitor()];
  const laptop = await addDevice(ada, api.visitor());
  const { secret } = await ada.call(DEVICE_ROUTES.recovery, {});
  const member = await join(cy, group.invitation, "Cy");
  await join(dee, group.invitation, "Dee");
  await startSync(eve);
  await exchange(eve, [gameEntry(7)]);
  const [file, cookies] = [path.join(api.scratch.folder, "backup.db"), [ben.cookie, laptop.cookie]];
  run("backup", file);

  await ben.call(DEVICE_ROUTES.forget, {});
  await ada.call(GROUP_ROUTES.removeMember, { id: group.id, member });
  await ada.call(DEVICE_ROUTES.remove, { id: (await laptop.session()).device });
  await ada.call(DEVICE_ROUTES.recovery, {});
  const corrected = correctionOf(pack, packOf(["owl"]), 1);
  await ada.call(PACK_ROUTES.givePack, { id: group.id, code: await makePackCode(corrected) });
  await ada.call(PACK_ROUTES.withdrawPack, { id: group.id, pack: idOf(corrected) });
  await ada.call(PACK_ROUTES.removeLink, { key });
  await eve.call(DEVICE_ROUTES.stop, {});
  // An accidental loss, which a restore should undo.
  await api.db
    .deleteFrom("players")
    .where("id", "=", (await dee.session()).player)
    .execute();

  for (let round = 0; round < 2; round++) {
    expect(run("restore", file, "--force").error).toContain("as deleted since the backup: 7.");
    expect(await names()).toEqual(["Ada", "Dee"]);
    const lost = cookies.map(
      async (cookie) => (await Object.assign(api.visitor(), { cookie }).session()).lost,
    );
    expect([...(await Promise.all(lost)), (await eve.session()).sync]).toEqual(["unknown", "removed", false]);
    expect(await api.visitor().status(DEVICE_ROUTES.join, joining(secret))).toBe(404);
    expect(await ada.status(PACK_ROUTES.openLink, { link })).toBe(404);
    expect(await ada.call(PACK_ROUTES.listGiven, {})).toEqual({ packs: [] });
    expect(await cy.status(GROUP_ROUTES.readInvitation, { invitation: group.invitation })).toBe(410);
    expect(JSON.stringify(await everyRow(api.db))).not.toMatch(/\\"Ben\\"|colors\/7/);
  }
});

test("a restore into another database brings back everything, and into its own keeps what was deleted and made again", async () => {
  const file = path.join(api.scratch.folder, "backup.db");
  run("backup", file);
  await ada.call(PACK_ROUTES.removeLink, { key });
  await ada.call(PACK_ROUTES.makeLink, { code, key });
  expect(run("restore", file, "--force").error).not.toContain("Left out");

  const fresh = await startApi({}, await scratchDatabase());
  await fresh.visitor().enrol();
  expect(wordherd(["restore", file, "--force"], "", fresh.scratch.env).status).toBe(0);
  const members = (await groupOf(Object.assign(fresh.visitor(), { cookie: ada.cookie }), group.id)).members;
  await fresh.stop();
  expect(members).toHaveLength(2);
});
