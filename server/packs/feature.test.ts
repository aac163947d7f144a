import { makePackCode } from "@/lib/pack/code";
import { idOf } from "@/lib/pack/pack";
import { GROUP_ROUTES } from "@/lib/protocol/groups";
import { PACK_ROUTES, SERVED_PACK_LIMITS } from "@/lib/protocol/packs";
import { DAY_MS } from "@/lib/puzzle/calendar";
import { startApi, type TestApi } from "@/test/api";
import { join, makeGroup } from "@/test/groups";
import { packOf } from "@/test/packs";
import type { Visitor } from "@/test/visitor";

const { makeLink, openLink, listGiven, givePack, readGiven, withdrawPack, postPlays, readReport } =
  PACK_ROUTES;
const pack = packOf(["cat", "ice cream", "Straße"]);
let api: TestApi;
let code: string;

beforeEach(async () => {
  api = await startApi({ rateScale: 1000 });
  code = await makePackCode(pack);
});
afterEach(() => api.stop());

async function classWithPack() {
  const [owner, ben] = [api.visitor(), api.visitor()];
  const { id, invitation } = await makeGroup(owner);
  const member = await join(ben, invitation, "Ben");
  await owner.call(givePack, { id, code });
  return { owner, ben, member, invitation, at: { id, pack: idOf(pack) } };
}

test("a short link opens for anybody, lasts while it is used, and then goes", async () => {
  const { link } = await api.visitor().call(makeLink, { code });
  expect(await api.visitor().call(makeLink, { code })).toEqual({ link });
  for (let visit = 0; visit < 2; visit++) {
    api.now += 179 * DAY_MS;
    await api.sweep();
    expect(await api.visitor().call(openLink, { link })).toEqual({ code });
  }
  api.now += 180 * DAY_MS;
  expect(await api.visitor().status(openLink, { link })).toBe(404);
  await api.sweep();
  expect(await api.db.selectFrom("pack_links").selectAll().execute()).toEqual([]);
  expect(await api.db.selectFrom("players").selectAll().execute()).toEqual([]);
});

test("short links take only packs, and only so many", async () => {
  const status = (text: string) => api.visitor().status(makeLink, { code: text });
  expect([await status(code.slice(0, -9)), await status("1".repeat(200_000))]).toEqual([400, 413]);
  await api.db
    .insertInto("pack_links")
    .values({ id: "x", code: "", bytes: SERVED_PACK_LIMITS.linkBytes, expires_at: api.now + 1 })
    .execute();
  expect(await status(code)).toBe(409);
});

test("moves are replayed, the first result stands, and the owner sees it", async () => {
  const { owner, ben, member, invitation, at } = await classWithPack();
  await join(api.visitor(), invitation, "Cy");
  await owner.call(givePack, { id: at.id, code });
  const tooMany = [..."abcdefgh"].map((letter) => letter.repeat(3));
  const refused = [
    { index: 0, moves: [...tooMany, "cat"] },
    { index: 0, moves: ["cats"] },
    { index: 3, moves: [] },
  ];
  expect(await ben.call(postPlays, { ...at, plays: refused })).toEqual({ refused: 3 });
  await Promise.all([
    ben.call(postPlays, { ...at, plays: [{ index: 2, moves: ["straße"] }] }),
    ben.call(postPlays, { ...at, plays: [{ index: 1, moves: ["aaaaaaaa"] }] }),
  ]);
  await ben.call(postPlays, { ...at, plays: [{ index: 1, moves: ["icecream"] }] });
  expect(await owner.call(readReport, at)).toMatchObject({
    words: ["cat", "ice cream", "Straße"],
    members: [
      { id: member, name: "Ben", marks: ".01" },
      { name: "Cy", marks: "" },
    ],
  });
  expect((await ben.call(listGiven, {})).packs).toEqual([
    { group: at.id, groupTitle: "Family", id: at.pack, title: "Week 3", size: 3, marks: ".01" },
  ]);
  expect((await owner.call(listGiven, {})).packs).toMatchObject([{ marks: "" }]);
  await owner.call(withdrawPack, at);
  expect(await ben.status(readGiven, at)).toBe(404);
  expect(await api.db.selectFrom("pack_results").selectAll().execute()).toEqual([]);
});

test("outsiders, members and removed members can reach only what their role allows", async () => {
  const { owner, ben, member, at } = await classWithPack();
  const other = api.visitor();
  const own = await makeGroup(other);
  const statuses = async (visitor: Visitor) => [
    await visitor.status(readGiven, at),
    await visitor.status(postPlays, { ...at, plays: [{ index: 0, moves: ["cat"] }] }),
    await visitor.status(readReport, at),
    await visitor.status(givePack, { id: at.id, code }),
    await visitor.status(withdrawPack, at),
  ];
  expect(await statuses(api.visitor())).toEqual([401, 401, 401, 401, 401]);
  expect(await statuses(other)).toEqual([404, 404, 404, 404, 404]);
  expect(await other.status(readReport, { ...at, id: own.id })).toBe(404);
  await other.call(withdrawPack, { ...at, id: own.id });
  expect(await statuses(ben)).toEqual([200, 200, 403, 403, 403]);
  await owner.call(GROUP_ROUTES.removeMember, { id: at.id, member });
  expect(await statuses(ben)).toEqual([404, 404, 404, 404, 404]);
  for (const visitor of [ben, other]) expect(await visitor.call(listGiven, {})).toEqual({ packs: [] });
  expect(await api.db.selectFrom("pack_results").selectAll().execute()).toEqual([]);
  expect(await owner.call(readGiven, at)).toEqual({ code });
  await owner.call(GROUP_ROUTES.leaveGroup, { id: at.id });
  expect(await api.db.selectFrom("group_packs").selectAll().execute()).toEqual([]);
});

test("a group takes only packs that can be played here, and only so many", async () => {
  const { owner, at } = await classWithPack();
  const give = async (...args: Parameters<typeof packOf>) =>
    owner.status(givePack, { id: at.id, code: await makePackCode(packOf(...args)) });
  expect([await give(["a"]), await give(["cat"], { locale: "zz" })]).toEqual([400, 400]);
  for (let count = 1; count < SERVED_PACK_LIMITS.packsOfGroup; count++)
    expect(await give(["cat"], { title: `\0${count}` })).toBe(200);
  expect(await give(["dog"])).toBe(409);
});
