import { securityHeaders } from "./headers";

/** A response that is never cached: a line of text, or the bytes of a page. */
export function reply(
  status: number,
  body: string | Buffer<ArrayBuffer>,
  headers: Record<string, string> = {},
): Response {
  const page = typeof body === "string" ? undefined : body;
  return new Response(body, {
    status,
    headers: {
      ...securityHeaders(page),
      "Cache-Control": "no-store",
      "Content-Type": `${page ? "text/html" : "text/plain"}; charset=utf-8`,
      "Content-Length": String(Buffer.byteLength(body)),
      ...headers,
    },
  });
}
