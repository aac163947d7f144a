// The API behind reverse proxies, and with many players behind one address.
import { DEVICE_ROUTES } from "@/lib/protocol/devices";
import { GROUP_ROUTES } from "@/lib/protocol/groups";
import { RACE_ROUTES } from "@/lib/protocol/races";
import { ORIGIN_HEADER } from "@/lib/protocol/route";
import { SESSION_ROUTES } from "@/lib/protocol/session";
import { startApi, type TestApi } from "@/test/api";
import { makeGroup } from "@/test/groups";
import { makeRace } from "@/test/races";
import { joining, startSync } from "@/test/sync";
import { RateLimitError, Rates, RATES } from "./rates";
import { newSecret } from "./secrets";

const { read, enrol } = SESSION_ROUTES;

let api: TestApi;
let advice: string[];
beforeEach(async () => {
  advice = [];
  api = await startApi({ advise: (text) => advice.push(text) });
});
afterEach(() => api.stop());

async function cookieAfter(visitor, route, headers = {}) {
  const cookie = (await Object.assign(visitor, { headers }).send(route, {})).headers.get("set-cookie");
  return cookie && (cookie.includes("Secure") ? "secure" : "plain");
}

const OVER_TLS = { origin: "https://words.example", "sec-fetch-site": "same-origin" };

test.each([{}, { "x-forwarded-proto": "http" }])(
  "a Secure cookie stays so behind a proxy that adds %j",
  async (added) => {
    const ada = api.visitor();
    expect(await cookieAfter(ada, enrol, { ...OVER_TLS, ...added })).toBe("secure");
    await api.restart();
    expect([await cookieAfter(ada, read, added), await cookieAfter(ada, enrol, added)]).toEqual([
      "secure",
      "secure",
    ]);
  },
);

test("a plain cookie turns Secure with its site, and one of unknown kind is left alone until a write", async () => {
  const ada = await api.visitor().enrol();
  expect([await cookieAfter(ada, read), await cookieAfter(ada, enrol, OVER_TLS)]).toEqual([
    "plain",
    "secure",
  ]);
  await api.db.updateTable("devices").set({ scheme: "" }).execute();
  expect([await cookieAfter(ada, read), await cookieAfter(ada, enrol, OVER_TLS)]).toEqual([null, "secure"]);
});

test("behind a proxy that changes Host a page can write over plain HTTP, and for others the log names the header", async () => {
  const statusWith = (headers) => Object.assign(api.visitor(), { headers }).status(enrol, {});
  const origin = "http://words.example";
  expect([await statusWith({ origin, [ORIGIN_HEADER]: origin }), advice]).toEqual([200, []]);
  expect([await statusWith({ origin }), advice]).toEqual([403, [expect.stringContaining("Host header")]]);
  expect(await statusWith({ origin, [ORIGIN_HEADER]: origin, "sec-fetch-site": "cross-site" })).toBe(403);
  // Another origin's script must ask before it sends that header, and is never allowed to.
  const asked = await api.visitor().fetch("/session", { method: "OPTIONS", headers: { origin } });
  expect(asked.headers.has("access-control-allow-origin")).toBe(false);
});

test("a good link works after any number of wrong links and codes from its address", async () => {
  const ada = api.visitor();
  const [{ secret }, race, group] = [await startSync(ada), await makeRace(ada), await makeGroup(ada)];
  const attempts = (key, toRace, toGroup) => [
    api.visitor().status(DEVICE_ROUTES.join, joining(key)),
    api.visitor().status(RACE_ROUTES.preview, { invitation: toRace }),
    api.visitor().status(RACE_ROUTES.join, { invitation: toRace }),
    api.visitor().status(GROUP_ROUTES.joinGroup, { invitation: toGroup, name: "Ben", day: 359 }),
  ];
  for (let count = 0; count <= RATES.create.points / 2; count++)
    expect(await Promise.all(attempts(newSecret(), newSecret(), newSecret()))).toEqual([404, 404, 404, 410]);
  while ((await api.visitor().status(DEVICE_ROUTES.join, joining("0000000000"))) !== 429);
  expect(await Promise.all(attempts(secret, race.invitation, group.invitation))).toEqual([
    200, 200, 200, 200,
  ]);
});

test("retries during an outage do not count toward the rate limits", async () => {
  const rates = new Rates(1);
  const outage = () => Promise.reject(new Error("down"));
  for (let count = 0; count <= RATES.create.points; count++) {
    await expect(rates.countFailure("guess", "class", outage)).rejects.not.toBeInstanceOf(RateLimitError);
    await expect(rates.countSuccess("create", "class", outage)).rejects.not.toBeInstanceOf(RateLimitError);
  }
});
