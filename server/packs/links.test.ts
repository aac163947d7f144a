import { makePackCode } from "@/lib/pack/code";
import { PACK_ROUTES } from "@/lib/protocol/packs";
import { startApi, type TestApi } from "@/test/api";
import { packOf } from "@/test/packs";
import { newSecret } from "../api/secrets";

const { makeLink, openLink, removeLink } = PACK_ROUTES;
let api: TestApi;
beforeAll(async () => void (api = await startApi()));
afterAll(() => api.stop());

test("a key removes its own short link, and no other of the same pack", async () => {
  const [visitor, code, key] = [api.visitor(), await makePackCode(packOf(["cat"])), newSecret()];
  const links = [];
  for (const each of [key, newSecret(), undefined])
    links.push(await visitor.call(makeLink, { code, key: each }));
  expect(await visitor.call(makeLink, { code, key })).toEqual(links[0]);
  const statuses = () => Promise.all(links.map((link) => visitor.status(openLink, link)));
  await visitor.call(removeLink, { key: newSecret() });
  expect(await statuses()).toEqual([200, 200, 200]);
  for (let times = 0; times < 2; times++) await visitor.call(removeLink, { key });
  expect([await statuses(), visitor.cookie]).toEqual([[404, 200, 200], ""]);
});

test("a key cannot put another pack behind its link", async () => {
  const [visitor, code, key] = [api.visitor(), await makePackCode(packOf(["dog"])), newSecret()];
  const link = await visitor.call(makeLink, { code, key });
  expect(await visitor.status(makeLink, { code: await makePackCode(packOf(["hen"])), key })).toBe(409);
  expect(await visitor.call(openLink, link)).toEqual({ code });
});
