import { existsSync } from "node:fs";
import path from "node:path";
import { afterEach, beforeEach, expect, test } from "@jest/globals";
import { SESSION_ROUTES } from "@/lib/protocol/session";
import { startApi, untilReady, type TestApi } from "@/test/api";

const { read, enrol } = SESSION_ROUTES;
let api: TestApi;
beforeEach(async () => void (api = await startApi({ basePath: "/words" })));
afterEach(() => api.stop());

test("a visitor who turns nothing on gets no cookie, and makes no file", async () => {
  const visitor = api.visitor();
  expect(await visitor.call(read, {})).toEqual({ api: true });
  await api.sweep();
  await untilReady(api.origin);
  expect([visitor.cookie, existsSync(path.join(api.scratch.folder, "wordherd.db"))]).toEqual(["", false]);
});

test("a device's secret is a guarded cookie that each use renews, and is stored only as a hash", async () => {
  const visitor = await api.visitor().enrol();
  const [cookie] = (await visitor.send(read, {})).headers.getSetCookie();
  expect(cookie).toMatch(
    /^wordherd=[\w-]{32}; Max-Age=34560000; Path=\/words\/api\/v1; HttpOnly; SameSite=Strict$/,
  );
  const rows = await api.db.selectFrom("devices").selectAll().execute();
  expect(rows).toHaveLength(1);
  expect(JSON.stringify(rows)).not.toContain(visitor.cookie.split("=")[1]);

  visitor.headers = { "x-forwarded-proto": "https" };
  expect((await visitor.send(read, {})).headers.get("set-cookie")).toContain("Secure");
});

test("enrolling twice makes one player, who survives a restart", async () => {
  const visitor = api.visitor();
  const first = await visitor.call(enrol, {});
  await api.restart();
  expect(await visitor.call(enrol, {})).toEqual(first);
});

test("a device is told whether it was removed or is unknown", async () => {
  const visitor = await api.visitor().enrol();
  await api.db.updateTable("devices").set({ removed: 1 }).execute();
  expect(await visitor.call(read, {})).toEqual({ api: true, lost: "removed" });
  await expect(visitor.events()).rejects.toMatchObject({ code: "removed" });
  await api.db.deleteFrom("players").execute();
  expect(await visitor.call(read, {})).toEqual({ api: true, lost: "unknown" });
});
