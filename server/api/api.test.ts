import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { USUAL_BYTES, type Route } from "@/lib/protocol/route";
import { ROUTES } from "@/lib/protocol/routes";
import { SESSION_ROUTES } from "@/lib/protocol/session";
import { startApi, type TestApi } from "@/test/api";
import type { Visitor } from "@/test/visitor";
import { FEATURES } from "../features";
import { MOST_STREAMS } from "./events";
import { networkOf, RATES } from "./rates";

const { read, enrol } = SESSION_ROUTES;
let api: TestApi;
let player: Visitor;
let removed: Visitor;
beforeAll(async () => {
  api = await startApi({ proxies: 1 });
  removed = await api.visitor().enrol();
  await api.db.updateTable("devices").set({ removed: 1 }).execute();
  player = await api.visitor().enrol();
});
afterAll(() => api.stop());

async function ask(visitor: Visitor, { method, path }: Route, headers = {}, body = "{}") {
  const response = await visitor.fetch(path.replace(/:\w+/g, "a".repeat(16)), {
    method,
    headers: { "content-type": "application/json", ...headers },
    body: method === "GET" ? undefined : body,
  });
  return [response.status, ((await response.json()) as { code?: string }).code];
}

test("every route has one handler, and is in the OpenAPI document", async () => {
  const handled = FEATURES.flatMap(({ handlers }) => handlers.map(({ route }) => route));
  expect(handled).toHaveLength(ROUTES.length);
  expect(new Set(handled)).toEqual(new Set(ROUTES.map(({ route }) => route)));

  const document = await (await api.visitor().fetch("/openapi.json")).json();
  for (const { route } of ROUTES)
    expect(document.paths[route.path.replace(/:(\w+)/g, "{$1}")][route.method.toLowerCase()]).toMatchObject({
      summary: route.summary,
      responses: { 200: { content: { "application/json": { schema: expect.any(Object) } } } },
    });
});

describe.each(ROUTES)("$route.method $route.path", ({ route }) => {
  test("refuses another origin, also with a player's cookie", async () => {
    for (const headers of [
      { origin: "https://elsewhere.example" },
      { origin: "null" },
      { origin: api.origin.replace(/\d+$/, "1") },
      { "sec-fetch-site": "cross-site" },
      { "sec-fetch-site": "same-site", origin: api.origin },
    ])
      expect(await ask(player, route, headers)).toEqual([403, "forbidden"]);
  });

  if (route.access === "player")
    test("refuses a stranger, a made-up cookie and a removed device", async () => {
      expect(await ask(api.visitor(), route)).toEqual([401, "unknown"]);
      expect(await ask(api.visitor(), route, { cookie: `wordherd=${"x".repeat(32)}` })).toEqual([
        401,
        "unknown",
      ]);
      expect(await ask(removed, route)).toEqual([401, "removed"]);
    });

  if (route.method !== "GET")
    test("refuses a form, what is no JSON object, and a body over its limit", async () => {
      expect(await ask(player, route, { "content-type": "text/plain" })).toEqual([400, "invalid"]);
      for (const body of ["", "{", "null", "[]"])
        expect(await ask(player, route, {}, body)).toEqual([400, "invalid"]);
      expect(await ask(player, route, {}, " ".repeat((route.maxBytes ?? USUAL_BYTES) + 1))).toEqual([
        413,
        "large",
      ]);
    });

  const fields = Object.keys(route.input.entries);
  if (route.method !== "GET" && fields.length > 0)
    test("no value in its fields makes it fail", async () => {
      const value = fc.oneof(
        fc.jsonValue({ maxDepth: 2 }),
        fc.constantFrom("\0", "\ud800", "__proto__", 2 ** 53, -1),
      );
      const input = fc.record(Object.fromEntries(fields.map((name) => [name, value])), { requiredKeys: [] });
      const visitor = await api.visitor().enrol();
      await fc.assert(
        fc.asyncProperty(input, async (body) => {
          const [status] = await ask(visitor, route, { "x-forwarded-for": route.path }, JSON.stringify(body));
          expect(status).toBeLessThan(500);
        }),
        { numRuns: 15 },
      );
    });
});

test("the page's own origin passes, also over plain HTTP and behind a proxy", async () => {
  for (const headers of [
    { origin: api.origin },
    { origin: "https://words.example", "sec-fetch-site": "same-origin" },
    { origin: "http://words.example:8080", "x-forwarded-host": "words.example:8080" },
  ])
    expect(await ask(player, enrol, headers)).toEqual([200, undefined]);
});

test("an unknown route is a 404 in JSON, and no answer may be cached", async () => {
  const response = await player.fetch("/nowhere");
  expect([response.status, response.headers.get("cache-control")]).toEqual([404, "no-store"]);
  expect((await player.send(read, {})).headers.get("cache-control")).toBe("no-store");
});

test("a rate limit holds for the address that the proxy saw, and says how long", async () => {
  const from = (forwarded: string) =>
    Object.assign(api.visitor(), { headers: { "x-forwarded-for": forwarded } });
  for (let count = 0; count < RATES.create.points; count++) await from(`claimed-${count}, 192.0.2.1`).enrol();
  const refused = await from("another claim, 192.0.2.1").send(enrol, {});
  expect([refused.status, refused.headers.has("set-cookie")]).toEqual([429, false]);
  expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);
  expect(await from("192.0.2.2").status(enrol, {})).toBe(200);
});

test("one IPv6 subscriber is one address", () => {
  expect(["2001:db8::1", "2001:db8:0:0:1:2:3:4", "2001:db8:0:1::"].map(networkOf)).toEqual([
    "2001:db8:0:0",
    "2001:db8:0:0",
    "2001:db8:0:1",
  ]);
  expect(networkOf("::ffff:192.0.2.1")).toBe("::ffff:192.0.2.1");
});

test("a player's streams are limited, and one that closes makes room", async () => {
  const visitor = await api.visitor().enrol();
  const streams = await Promise.all(Array.from({ length: MOST_STREAMS }, () => visitor.events()));
  await expect(visitor.events()).rejects.toMatchObject({ code: "rate" });
  await Promise.all(streams.map(({ close }) => close()));
  while (api.countStreams() > 0) await new Promise(setImmediate);
  await (await visitor.events()).close();
});
