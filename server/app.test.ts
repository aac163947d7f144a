import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { request, type IncomingMessage, type RequestOptions, type Server } from "node:http";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { brotliCompressSync, brotliDecompressSync, gunzipSync, gzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { scratchFolder } from "@/test/scratch-folder";
import { startListening } from "./address";
import { createApp } from "./app";
import { createHttpServer } from "./http";

const PAGE = "<h1>Today’s puzzle</h1>";
const FILES: Record<string, string | Buffer> = {
  "secret.txt": "outside the site",
  "out/.build.json": "{}",
  "out/index.html": "forwarding",
  "out/404.html": "<h1>No such page</h1>",
  "out/en/index.html": PAGE,
  "out/en/index.html.br": brotliCompressSync(PAGE),
  "out/en/index.html.gz": gzipSync(PAGE),
  "out/de/index.html": `<meta http-equiv="Content-Security-Policy" content="script-src 'sha256-abc'">`,
  "out/de/index.html.gz": gzipSync("packed"),
  "out/en/manifest.webmanifest": "{}",
  "out/he/data/words.1a2b3c.txt": "שלום",
  "out/_next/static/chunks/[locale]/1a2b3c.js": "play()",
};

const root = scratchFolder();
beforeAll(() => {
  for (const [name, content] of Object.entries(FILES)) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    writeFileSync(path.join(root, name), content);
  }
});

/** A client that, unlike `fetch`, neither tidies the path nor decodes the body. */
function clientOf(basePath: string) {
  let server: Server;
  let origin: string;
  beforeAll(async () => {
    server = createHttpServer(createApp({ folder: path.join(root, "out"), basePath }));
    origin = await startListening(server, 0, "127.0.0.1");
  });
  afterAll(() => void server.close());
  return async (target: string, options: RequestOptions = {}) => {
    const sent = request(origin, { path: target, agent: false, ...options }).end();
    const [response] = (await once(sent, "response")) as [IncomingMessage];
    const bytes = await buffer(response);
    return { status: response.statusCode, headers: response.headers, bytes, text: bytes.toString() };
  };
}

describe("a site at the root", () => {
  const get = clientOf("");

  test.each(["/en", "/en/", "/en?day=3", "/en/index.html"])(
    "%s is the page, with no redirect",
    async (url) => {
      expect(await get(url)).toMatchObject({ status: 200, text: PAGE });
    },
  );

  test("a page's own policy becomes its header, whichever copy is sent", async () => {
    for (const { headers } of [
      await get("/de"),
      await get("/de", { headers: { "accept-encoding": "gzip" } }),
    ]) {
      expect(headers).toMatchObject({
        "content-security-policy": "script-src 'sha256-abc'; frame-ancestors 'none'",
        "x-content-type-options": "nosniff",
        "x-frame-options": "DENY",
      });
    }
  });

  test("a file keeps its encodings apart, and answers HEAD and its ETag", async () => {
    const brotli = { "accept-encoding": "br" };
    const first = await get("/en/", { headers: brotli });
    expect((await get("/en/")).text).toBe(PAGE);
    const again = await get("/en/", { headers: brotli });
    expect([again.bytes, { ...again.headers, date: "" }]).toEqual([
      first.bytes,
      { ...first.headers, date: "" },
    ]);
    expect(await get("/en/", { method: "HEAD", headers: brotli })).toMatchObject({ status: 200, text: "" });
    expect(await get("/en/", { headers: { ...brotli, "if-none-match": first.headers.etag } })).toMatchObject({
      status: 304,
      text: "",
    });
  });

  test("an oversized request gets a 431, and the server stays up", async () => {
    expect((await get(`/en?${"a".repeat(20_000)}`)).status).toBe(431);
    expect((await get("/en")).status).toBe(200);
  });

  test("/healthz answers, and is never cached", async () => {
    expect(await get("/healthz")).toMatchObject({ status: 200, headers: { "cache-control": "no-store" } });
  });

  test.each([
    "/xx",
    "/he/data/",
    "/he/data/gone.txt",
    "/_next/static/gone.js",
    "/.build.json",
    "/../secret.txt",
    "/%2e%2e/secret.txt",
    "/en%00",
    "/de/../en",
    "/de/..%2fen",
    "/de\\..\\en",
    "/index.html/below",
  ])("%s gets the 404 page, which is never cached", async (url) => {
    expect(await get(url)).toMatchObject({
      status: 404,
      text: FILES["out/404.html"],
      headers: { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" },
    });
  });

  test.each([
    ["/en", "text/html; charset=utf-8", "no-cache"],
    ["/en/manifest.webmanifest", "application/manifest+json; charset=utf-8", "no-cache"],
    ["/he/data/words.1a2b3c.txt", "text/plain; charset=utf-8", "immutable"],
    ["/_next/static/chunks/%5Blocale%5D/1a2b3c.js", "text/javascript; charset=utf-8", "immutable"],
  ])("%s is %s and %s", async (url, type, caching) => {
    const { status, headers } = await get(url);
    expect([status, headers["content-type"]]).toEqual([200, type]);
    expect(headers["cache-control"]).toContain(caching);
  });

  test.each([
    ["gzip, deflate, br", "br", brotliDecompressSync],
    ["gzip", "gzip", gunzipSync],
    ["br;q=0, gzip;q=0.5", "gzip", gunzipSync],
  ])("Accept-Encoding: %s gets %s", async (accepted, encoding, decompress) => {
    const { headers, bytes } = await get("/en", { headers: { "accept-encoding": accepted } });
    expect(headers).toMatchObject({ "content-encoding": encoding, vary: "Accept-Encoding" });
    expect(decompress(bytes).toString()).toBe(PAGE);
  });

  test("a file is sent again only once it has changed", async () => {
    const headers = { "if-none-match": (await get("/")).headers.etag };
    expect(await get("/", { headers })).toMatchObject({ status: 304, text: "" });
    writeFileSync(path.join(root, "out/index.html"), "a newer release");
    expect(await get("/", { headers })).toMatchObject({ status: 200, text: "a newer release" });
  });

  test("HEAD gives the length alone", async () => {
    const headers = { "content-length": String(Buffer.byteLength(PAGE)) };
    expect(await get("/en", { method: "HEAD" })).toMatchObject({ status: 200, headers, text: "" });
  });

  test("a backward range gets the whole file", async () => {
    expect(await get("/en", { headers: { range: "bytes=5-2" } })).toMatchObject({ status: 200, text: PAGE });
  });

  test("a malformed path and another method are refused", async () => {
    expect((await get("/%E0%A4")).status).toBe(400);
    expect(await get("/en", { method: "POST" })).toMatchObject({
      status: 405,
      headers: { allow: "GET, HEAD" },
    });
  });
});

describe("a site under a base path", () => {
  const get = clientOf("/games/words");

  test.each([
    ["/games/words", 200],
    ["/games/words/", 200],
    ["/games/words/en", 200],
    ["/healthz", 200],
    ["/en", 404],
    ["/games/wordsen", 404],
    ["/robots.txt", 302],
  ])("%s answers %i", async (url, status) => {
    expect((await get(url)).status).toBe(status);
  });

  test("/ leads to the site", async () => {
    expect(await get("/")).toMatchObject({ status: 302, headers: { location: "/games/words/" } });
  });

  test("hashed files are still cached as immutable", async () => {
    const { headers } = await get("/games/words/he/data/words.1a2b3c.txt");
    expect(headers["cache-control"]).toContain("immutable");
  });
});

test("a route mounted on the app comes before the site, with any method", async () => {
  const app = createApp({ folder: path.join(root, "out"), basePath: "" });
  app.post("/api/v1/echo", (context) => context.text("echo"));
  expect(await (await app.request("/api/v1/echo", { method: "POST" })).text()).toBe("echo");
  expect(await (await app.request("/en")).text()).toBe(PAGE);
});
