// Sends the site's files with sirv, and keeps from it the few requests that it gets wrong.
import { existsSync, readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import path from "node:path";
import type { Readable } from "node:stream";
import sirv from "sirv";
import { fileHeaders, securityHeaders } from "./headers";

/** Sends the file at a path within the site, or calls `onMissing`. */
export type SendFile = (
  request: IncomingMessage,
  response: ServerResponse,
  pathname: string,
  onMissing: () => void,
) => void;

/** sirv only looks for the names, so it would take `br;q=0`, a refusal, as a wish. */
function withoutRefused(acceptEncoding: string): string {
  return acceptEncoding
    .split(",")
    .filter((coding) => !/;\s*q=0(\.0*)?\s*$/i.test(coding))
    .join(",");
}

/** The HTML that a path leads to, if it is a page's. */
function readPage(folder: string, pathname: string): string | undefined {
  if (/\.(?!html$)\w+$/.test(pathname)) return undefined;
  try {
    const file = path.join(folder, decodeURI(pathname));
    return readFileSync([path.join(file, "index.html"), `${file}.html`].find(existsSync) ?? file, "utf8");
  } catch {
    return undefined;
  }
}

export function createFileSender(folder: string): SendFile {
  // `dev` looks at the disk for each request instead of once, so a new build is served without a restart.
  const send = sirv(folder, { dev: true, etag: true, brotli: true, gzip: true, extensions: ["html"] });

  return (request, response, pathname, onMissing) => {
    request.url = pathname;
    request.headers["accept-encoding"] = withoutRefused(String(request.headers["accept-encoding"] ?? ""));
    // sirv throws on a backward range. The files are small, and HTTP allows answering with the whole.
    delete request.headers.range;
    // A file that a build removes as it is being opened must cost one response, not the process.
    response.once("pipe", (file: Readable) => {
      file.once("error", () => response.destroy());
      response.once("close", () => file.destroy());
    });
    // Set beforehand, so that a 304 carries them too.
    for (const [name, value] of Object.entries({
      ...fileHeaders(pathname),
      ...securityHeaders(readPage(folder, pathname)),
    }))
      response.setHeader(name, value);
    send(request, response, onMissing);
  };
}
