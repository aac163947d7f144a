// Sends the site's files. Hono's middleware chooses the file, its type and its compressed copy. Nothing is cached
// beyond one turn of the event loop, so a new build is served without a restart.
import { readFileSync, statSync, type Stats } from "node:fs";
import path from "node:path";
import type { Context } from "hono";
import { serveStatic } from "hono/serve-static";
import { fileHeaders, securityHeaders } from "./headers";
import { batchedRead } from "./batched-read";

/** `page` is the plain HTML file, if a page was asked for, and `chosen` the copy that goes out. */
export type FileEnv = { Variables: { page?: string; chosen: { file: string; stats: Stats } } };

const readBody = batchedRead((file) => readFileSync(file));
const readPageHeaders = batchedRead((file) => securityHeaders(readFileSync(file)));

const statsOf = batchedRead((file): Stats | undefined => {
  try {
    return statSync(file, { throwIfNoEntry: false });
  } catch {
    // An impossible path: too long, say, or with a file in place of a folder.
    return undefined;
  }
});

/** The middleware asks for the plain file and then for a smaller copy. Only the last is worth reading. */
async function choose(file: string, context: Context<FileEnv>): Promise<string | null> {
  const stats = statsOf(file);
  if (!stats?.isFile()) return null;
  context.set("chosen", { file, stats });
  if (file.endsWith(".html")) context.set("page", file);
  return file;
}

function respond(context: Context<FileEnv>, address: string, negotiated: Headers): Response {
  const { file, stats } = context.get("chosen");
  const page = context.get("page");
  const tag = `"${stats.size}-${stats.mtime.getTime()}"`;
  const headers: Record<string, string> = {
    "Content-Type": negotiated.get("Content-Type") ?? "",
    ...fileHeaders(address),
    ...(page ? readPageHeaders(page) : securityHeaders(undefined)),
    "Last-Modified": stats.mtime.toUTCString(),
    ETag: `W/${tag}`,
  };
  if (context.req.header("If-None-Match")?.includes(tag)) return new Response(null, { status: 304, headers });
  // The files are small. Reading one whole means that a slow client never holds a file descriptor open.
  const body = readBody(file);
  const encoding = negotiated.get("Content-Encoding");
  if (encoding) headers["Content-Encoding"] = encoding;
  headers["Content-Length"] = String(body.length);
  return new Response(body, { headers });
}

/** Answers with the file that a request names below the base path, or with nothing if there is none. */
export function createFileSender(
  folder: string,
  basePath: string,
): (context: Context<FileEnv>) => Promise<Response | undefined> {
  const addressOf = (pathname: string): string => pathname.slice(basePath.length);
  const find = serveStatic<FileEnv>({
    root: folder,
    join: path.join,
    precompressed: true,
    rewriteRequestPath: addressOf,
    isDir: (file) => statsOf(file)?.isDirectory(),
    getContent: choose,
  });
  return async (context) => {
    const found = await find(context, async () => {});
    return found ? respond(context, addressOf(context.req.path), found.headers) : undefined;
  };
}
