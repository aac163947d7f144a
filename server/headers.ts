// Caching, content type and security headers.
import path from "node:path";

const HASHED = /^\/(_next\/static|[^/]+\/data)\//;

/** Where Hono gives no type, or no charset: a word list read as Latin-1 is garbage. */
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

/** A page names its own policy, with the hashes of its inline scripts, so that a static host enforces it too. */
const POLICY_TAG = '<meta http-equiv="Content-Security-Policy" content="';

function policyOf(page: Buffer): string | undefined {
  const tag = page.indexOf(POLICY_TAG);
  const start = tag + POLICY_TAG.length;
  return tag < 0 ? undefined : page.toString("ascii", start, page.indexOf('"', start));
}

export function securityHeaders(page: Buffer | undefined): Record<string, string> {
  const policy = (page && policyOf(page)) ?? "default-src 'self'";
  return {
    "Content-Security-Policy": `${policy}; frame-ancestors 'none'`,
    "X-Content-Type-Options": "nosniff",
    ...(page !== undefined && {
      "Cross-Origin-Opener-Policy": "same-origin",
      "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
      "Referrer-Policy": "no-referrer",
      "X-Frame-Options": "DENY",
    }),
  };
}
