// Sends the site's files. Hono's middleware finds a file and its compressed copy. The disk is asked each
// time, so a new build is served without a restart.
import { readFileSync, statSync, type Stats } from "node:fs";
import path from "node:path";
import type { Context } from "hono";
import { serveStatic } from "hono/serve-static";
import { fileHeaders, securityHeaders } from "./headers";

/** `page` is the plain HTML, if the file is a page, and `sent` describes the copy that goes out. */
export type FileEnv = { Variables: { page?: Buffer; sent: Stats } };

function statsOf(file: string): Stats | undefined {
  try {
    return statSync(file, { throwIfNoEntry: false });
  } catch {
    // No file can have such a name: it is too long, say, or goes on below a file.
    return undefined;
  }
}

/** Whole and at once: the files are small, and so no descriptor ever waits for a client. */
async function getContent(file: string, context: Context<FileEnv>): Promise<Uint8Array<ArrayBuffer> | null> {
  const stats = statsOf(file);
  if (!stats?.isFile()) return null;
  const content = readFileSync(file);
  context.set("sent", stats);
  if (file.endsWith(".html")) context.set("page", content);
  return content;
}

function onFound(address: string, context: Context<FileEnv>): void {
  const { size, mtime } = context.get("sent");
  const tag = `"${size}-${mtime.getTime()}"`;
  const headers = {
    ...fileHeaders(address),
    ...securityHeaders(context.get("page")),
    // Said here for the sake of HEAD, which has no body to measure.
    "Content-Length": String(size),
    "Last-Modified": mtime.toUTCString(),
    ETag: `W/${tag}`,
  };
  for (const [name, value] of Object.entries(headers)) context.header(name, value);
  if (context.req.header("If-None-Match")?.includes(tag)) context.status(304);
}

/** Answers with the file that a request names below the base path, or with nothing if there is none. */
export function createFileSender(
  folder: string,
  basePath: string,
): (context: Context<FileEnv>) => Promise<Response | void> {
  const addressOf = (pathname: string): string => pathname.slice(basePath.length);
  const send = serveStatic<FileEnv>({
    root: folder,
    join: path.join,
    precompressed: true,
    rewriteRequestPath: addressOf,
    isDir: (file) => statsOf(file)?.isDirectory(),
    getContent,
    onFound: (_, context) => onFound(addressOf(context.req.path), context),
  });
  return (context) => send(context, async () => {});
}
