// The Hono app. Static files are served from the not-found handler, so any mounted route takes precedence.
import { readFile } from "node:fs/promises";
import path from "node:path";
import { Hono } from "hono";
import { createFileSender, type FileEnv } from "./files";
import { reply } from "./reply";
import type { ExportedSite } from "./site";

/** Dotfiles, such as `.build.json`, are not served. */
const HIDDEN = /\/\.(?!well-known\/)/;

function notFound(folder: string): Promise<Response> {
  return readFile(path.join(folder, "404.html")).then(
    (page) => reply(404, page),
    () => reply(404, "Not found\n"),
  );
}

export function createApp({ folder, basePath }: ExportedSite): Hono<FileEnv> {
  const app = new Hono<FileEnv>();
  // Hono gives paths decoded.
  const base = decodeURI(basePath);
  const sendFile = createFileSender(folder, base);

  app.get("/healthz", () => reply(200, "ok\n"));
  // Crawlers look for robots.txt only at the root.
  for (const root of basePath ? ["/", "/robots.txt"] : [])
    app.get(root, () => reply(302, "", { Location: encodeURI(base) + root }));

  app.notFound(async (context) => {
    const { method, path: pathname } = context.req;
    if (method !== "GET" && method !== "HEAD")
      return reply(405, "Method not allowed\n", { Allow: "GET, HEAD" });
    if (HIDDEN.test(pathname) || !`${pathname}/`.startsWith(`${base}/`)) return notFound(folder);
    return (await sendFile(context)) ?? notFound(folder);
  });
  app.onError((error) => {
    console.error(error);
    return reply(500, "Internal server error\n");
  });
  return app;
}
