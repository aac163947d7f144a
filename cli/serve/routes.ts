// Decides what answers a request: the health check, a file of the site, or a refusal.
import { readFile } from "node:fs/promises";
import type { RequestListener, ServerResponse } from "node:http";
import path from "node:path";
import { createFileSender } from "./files";
import { securityHeaders } from "./headers";
import { createMemory } from "./memory";
import type { Site } from "./site";

function reply(response: ServerResponse, status: number, body: string, type = "text/plain"): void {
  response.writeHead(status, {
    ...securityHeaders(type === "text/html" ? body : undefined),
    "Cache-Control": "no-store",
    "Content-Type": `${type}; charset=utf-8`,
    "Content-Length": Buffer.byteLength(body),
  });
  response.end(body);
}

function replyNotFound(response: ServerResponse, folder: string): void {
  readFile(path.join(folder, "404.html"), "utf8").then(
    (page) => reply(response, 404, page, "text/html"),
    () => reply(response, 404, "Not found\n"),
  );
}

function decode(pathname: string): string | undefined {
  try {
    return decodeURIComponent(pathname);
  } catch {
    return undefined;
  }
}

export function createRoutes({ folder, basePath }: Site): RequestListener {
  const sendFile = createMemory(folder, createFileSender(folder));

  const route: RequestListener = (request, response) => {
    if (request.method !== "GET" && request.method !== "HEAD")
      return reply(response.setHeader("Allow", "GET, HEAD"), 405, "Method not allowed\n");

    const [pathname = ""] = (request.url ?? "").split("?");
    const decoded = decode(pathname);
    if (!decoded?.startsWith("/")) return reply(response, 400, "Bad request\n");
    if (pathname === "/healthz") return reply(response, 200, "ok\n");
    if (pathname === "/" && basePath) return reply(response.setHeader("Location", `${basePath}/`), 302, "");

    // One rule keeps out both `..` and the build's own record.
    const isHidden = /[/\\]\.(?!well-known\/)/.test(decoded);
    const notFound = (): void => replyNotFound(response, folder);
    if (isHidden || !`${pathname}/`.startsWith(`${basePath}/`)) return notFound();
    sendFile(request, response, pathname.slice(basePath.length) || "/", notFound);
  };

  return (request, response) => {
    try {
      route(request, response);
    } catch (error) {
      console.error(error);
      response.destroy();
    }
  };
}
