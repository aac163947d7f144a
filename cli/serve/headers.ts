// What a response says about a file, going by its path within the site.
import path from "node:path";

const HASHED = /^\/(_next\/static|[^/]+\/data)\//;

/** Where sirv gives no type, or no charset: a word list read as Latin-1 is garbage. */
const TYPES: Readonly<Record<string, string>> = {
  ".css": "text/css; charset=utf-8",
  ".ico": "image/x-icon",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json; charset=utf-8",
  ".tsv": "text/tab-separated-values; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".webmanifest": "application/manifest+json; charset=utf-8",
};

export function fileHeaders(pathname: string): Record<string, string> {
  const type = TYPES[path.posix.extname(pathname)];
  return {
    // A name without a hash may change with the next release, so the browser must ask by ETag each time.
    "Cache-Control": HASHED.test(pathname) ? "public, max-age=31536000, immutable" : "no-cache",
    Vary: "Accept-Encoding",
    ...(type && { "Content-Type": type }),
  };
}
