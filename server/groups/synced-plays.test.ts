import { disputedGames } from "@/lib/groups/unposted";
import { makePackCode } from "@/lib/pack/code";
import { idOf } from "@/lib/pack/pack";
import { GROUP_ROUTES, type PostedGame } from "@/lib/protocol/groups";
import { PACK_ROUTES, PACK_TOPIC } from "@/lib/protocol/packs";
import { startApi, type TestApi } from "@/test/api";
import { DAY, join, makeGroup, post, sheetsOf, win } from "@/test/groups";
import { packOf } from "@/test/packs";
import { addDevice, exchange, readAll } from "@/test/sync";
import type { Visitor } from "@/test/visitor";

let api: TestApi;
beforeAll(async () => void (api = await startApi()));
afterAll(() => api.stop());

function sync(device: Visitor, game: PostedGame, finishedAt: number) {
  const result = { won: !game.gaveUp, tries: game.moves.length };
  const record = { version: 1, ...game, answer: "x", tries: 10, result, startedAt: 1, finishedAt };
  return exchange(device, [[`game:en/mastermind/${game.number}`, record]]);
}

/** What a device that has caught up finds, and posts. */
async function settle(device: Visitor) {
  const records = (await readAll(device)).entries.map(([, record]) => record);
  const games = disputedGames(records, await device.call(GROUP_ROUTES.readHeld, {}));
  await post(device, ...games);
  return games.length;
}

async function twoDevices(day = DAY) {
  const phone = api.visitor();
  const { id } = await makeGroup(phone, "Ada", day);
  return { id, phone, laptop: await addDevice(phone, api.visitor()) };
}

test.each([
  ["a better", win(2), ["Ada mastermind 359:2"]],
  ["a lost", win(1, { moves: [], gaveUp: true }), ["Ada mastermind 359:-"]],
  ["an equal", win(3, { moves: ["puppy", ...win(2).moves] }), ["Ada mastermind 359:3"]],
  ["an archive", win(3, { mode: "archive" }), []],
])("%s play that was finished first replaces the one that arrived first", async (_, earlier, sheets) => {
  const { id, phone, laptop } = await twoDevices();
  await sync(phone, win(3), 2000);
  await post(phone, win(3));
  await post(laptop, earlier);
  expect(await sheetsOf(phone, id)).toEqual(["Ada mastermind 359:3"]);
  await sync(laptop, earlier, 1000);
  expect([await settle(phone), await settle(laptop)]).toEqual([1, 0]);
  expect(await sheetsOf(phone, id)).toEqual(sheets);
});

test("a later play, a later archive game and a removed hint flag change nothing", async () => {
  const { id, phone, laptop } = await twoDevices(DAY - 2);
  await sync(phone, win(4), 1000);
  await post(phone, win(4), win(4, { number: DAY - 1 }), win(4, { number: DAY - 2, hinted: true }));
  const later = [win(1), win(1, { number: DAY - 1, mode: "archive" }), win(1, { number: DAY - 2 })];
  for (const game of later) await sync(laptop, game, api.now + 1);
  await post(laptop, ...later);
  expect(await sheetsOf(phone, id)).toEqual(["Ada mastermind 358:44"]);
});

test("an old result is corrected when its score differs", async () => {
  const first = DAY - 45;
  const { id, phone } = await twoDevices(first);
  await post(phone, ...Array.from({ length: 46 }, (_, day) => win(3, { number: first + day })));
  await sync(phone, win(2, { number: first }), 1000);
  await sync(phone, win(3, { number: first + 1 }), 1000);
  expect(await settle(phone)).toBe(1);
  expect(await sheetsOf(phone, id)).toEqual([`Ada mastermind ${first}:2${"3".repeat(45)}`]);
});

test("two members who become one keep the play that their sync keeps", async () => {
  const [phone, laptop] = [api.visitor(), api.visitor()];
  const { id, invitation } = await makeGroup(phone);
  await join(laptop, invitation, "Laptop");
  await post(phone, win(4));
  api.now++;
  await post(laptop, win(2));
  await addDevice(phone, laptop);
  await sync(phone, win(4), 2000);
  await sync(laptop, win(2), 1000);
  await settle(laptop);
  expect(await sheetsOf(phone, id)).toEqual(["Ada mastermind 359:2"]);
});

test("a pack's results merge with their members, follow sync, and survive starting over", async () => {
  const pack = packOf(["cat", "dog", "hen", "owl"]);
  const [owner, phone, laptop] = [api.visitor(), api.visitor(), api.visitor()];
  const { id, invitation } = await makeGroup(owner);
  const [at, code] = [{ id, pack: idOf(pack) }, await makePackCode(pack)];
  await owner.call(PACK_ROUTES.givePack, { id, code });
  for (const device of [phone, laptop]) await join(device, invitation, "Ben");
  await phone.call(PACK_ROUTES.postPlays, { ...at, plays: [{ index: 0, moves: ["cat"] }] });
  await laptop.call(PACK_ROUTES.postPlays, { ...at, plays: [0, 2].map((index) => ({ index, moves: [] })) });
  await addDevice(phone, laptop);
  async function marksAfter(results: string[], more = {}) {
    const first = { ...results.map((result) => ({ round: 0, moves: [], result, at: 1 })) };
    const about = { code, locale: "en", title: "", size: 4 };
    await exchange(laptop, [
      [`pack:${at.pack}`, { version: 1, id: at.pack, about, usedAt: 1, first, again: {}, ...more }],
    ]);
    await phone.call(PACK_ROUTES.followSync, at);
    return (await owner.call(PACK_ROUTES.readReport, at)).members.map(({ marks }) => marks);
  }
  expect(await marksAfter([])).toEqual(["1.0"]);
  const stream = await owner.events();
  expect(await marksAfter(["lost", "won"])).toEqual(["0.0"]);
  await stream.next(PACK_TOPIC);
  expect(await marksAfter(["won", "won", "won"], { removals: 1 })).toEqual(["0.0"]);
  expect(await (await api.visitor().enrol()).status(PACK_ROUTES.followSync, at)).toBe(404);
});
