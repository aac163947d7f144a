import { makePackCode } from "@/lib/pack/code";
import { correctionOf } from "@/lib/pack/correction";
import { idOf } from "@/lib/pack/pack";
import { PACK_ROUTES } from "@/lib/protocol/packs";
import { startApi, type TestApi } from "@/test/api";
import { join, makeGroup } from "@/test/groups";
import { packOf } from "@/test/packs";
import { newSecret } from "../api/secrets";

const {
  makeLink,
  openLink,
  correctLink,
  listGiven,
  givePack,
  readGiven,
  withdrawPack,
  postPlays,
  readReport,
} = PACK_ROUTES;
const first = packOf(["cat", "dgo", "hen"]);
const second = correctionOf(first, packOf(["cat", "dog", "hen"]), 1);
const third = correctionOf(second, packOf(["owl", "hen", "dog", "cat"], { title: "Animals" }), 2);
let api: TestApi;
let codes: string[];

beforeAll(async () => {
  api = await startApi({ rateScale: 1000 });
  codes = await Promise.all([first, second, third].map(makePackCode));
});
afterAll(() => api.stop());

test("a group's pack follows its owner's corrections, with the results of unchanged words", async () => {
  const [owner, ben, stranger] = [api.visitor(), api.visitor(), api.visitor()];
  const { id, invitation } = await makeGroup(owner);
  await makeGroup(stranger);
  await join(ben, invitation, "Ben");
  await owner.call(givePack, { id, code: codes[0] });
  const at = { id, pack: idOf(first) };
  const plays = [["cat"], ["dgo"], []].map((moves, index) => ({ index, moves }));
  await ben.call(postPlays, { ...at, plays });

  const correction = { id, code: codes[2] };
  expect([await ben.status(givePack, correction), await stranger.status(givePack, correction)]).toEqual([
    403, 404,
  ]);
  await Promise.all([owner.call(givePack, correction), owner.call(givePack, correction)]);
  for (const code of codes.slice(0, 2)) expect(await owner.status(givePack, { id, code })).toBe(409);

  expect((await ben.call(listGiven, {})).packs).toMatchObject([
    { id: idOf(third), original: at.pack, title: "Animals", size: 4, marks: ".0.1" },
  ]);
  expect(await ben.call(readGiven, at)).toEqual({ code: codes[2] });
  // Its places mean other words now.
  expect(await ben.status(postPlays, { ...at, plays })).toBe(404);
  expect(await owner.call(readReport, { id, pack: idOf(third) })).toMatchObject({
    words: ["owl", "hen", "dog", "cat"],
    members: [{ name: "Ben", marks: ".0.1" }],
  });
  await owner.call(withdrawPack, at);
  expect(await api.db.selectFrom("pack_results").selectAll().execute()).toEqual([]);
});

test("only its key corrects a short link, and only to a later version of its pack", async () => {
  const [visitor, key] = [api.visitor(), newSecret()];
  const link = await visitor.call(makeLink, { code: codes[0], key });
  expect(await visitor.status(correctLink, { code: codes[1], key: newSecret() })).toBe(404);
  expect(await visitor.call(openLink, link)).toEqual({ code: codes[0] });
  for (let times = 0; times < 2; times++)
    expect(await visitor.call(correctLink, { code: codes[2], key })).toEqual(link);
  const other = await makePackCode(correctionOf(packOf(["fox"]), packOf(["ant"]), 9));
  for (const code of [codes[1], other]) expect(await visitor.status(correctLink, { code, key })).toBe(409);
  expect(await visitor.call(openLink, link)).toEqual({ code: codes[2] });
});
