// Where a request comes from, and what it asks.
import type { IncomingMessage } from "node:http";
import type { Context, HonoRequest } from "hono";
import { bodyLimit } from "hono/body-limit";
import * as v from "valibot";
import { ApiError } from "@/lib/protocol/api-error";
import { ORIGIN_HEADER, USUAL_BYTES, type Route } from "@/lib/protocol/route";

/** Browsers send `Sec-Fetch-Site`, except over plain HTTP. There `Origin` must match the requested host. */
export function isCrossOrigin(request: HonoRequest): boolean {
  const [site, origin] = [request.header("Sec-Fetch-Site"), request.header("Origin")];
  if (site && site !== "same-origin" && site !== "none") return true;
  if (origin === undefined || site === "same-origin" || origin === request.header(ORIGIN_HEADER))
    return false;
  const host = request.header("X-Forwarded-Host") ?? request.header("Host");
  return origin !== `http://${host}` && origin !== `https://${host}`;
}

/** Each proxy appends the address that it saw. Earlier items come from the client, and cannot be trusted. */
export function clientAddressOf({ headers, socket }: IncomingMessage, proxies: number): string {
  const forwarded =
    proxies > 0
      ? String(headers["x-forwarded-for"] ?? "")
          .split(",")
          .at(-proxies)
      : undefined;
  return forwarded?.trim() || (socket.remoteAddress ?? "");
}

const tooLarge = (bytes: number): ApiError => new ApiError("large", `The body may have ${bytes} bytes.`);

/** The body's largest possible size. Throws if `Content-Length` is over the route's limit. */
export function bodyBytesOf(request: HonoRequest, { maxBytes = USUAL_BYTES }: Route): number {
  const bytes = Number(request.header("Content-Length") ?? maxBytes);
  if (bytes > maxBytes) throw tooLarge(maxBytes);
  return bytes;
}

export async function readBody(context: Context, { maxBytes = USUAL_BYTES }: Route): Promise<ArrayBuffer> {
  const { req } = context;
  // Guards against CSRF: a form cannot send this type, and a cross-origin script would need a preflight.
  if (!req.header("Content-Type")?.startsWith("application/json"))
    throw new ApiError("invalid", "Send a body of type application/json.");
  // Only without a stated length, because Hono's check reads the body as a stream, which is slow.
  if (req.header("Content-Length") === undefined)
    await bodyLimit({ maxSize: maxBytes, onError: () => Promise.reject(tooLarge(maxBytes)) })(
      context,
      async () => {},
    );
  return req.arrayBuffer().catch(() => Promise.reject(new ApiError("invalid", "The body is cut off.")));
}

const decoder = new TextDecoder();

function parseBody(body: ArrayBuffer): unknown {
  try {
    return JSON.parse(decoder.decode(body));
  } catch {
    throw new ApiError("invalid", "The body is not JSON.");
  }
}

export function inputOf(request: HonoRequest, route: Route, body?: ArrayBuffer): object {
  const fields = { ...asObject(body ? parseBody(body) : request.query()), ...(request.param() as object) };
  const parsed = v.safeParse(route.input, fields, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new ApiError(
    "invalid",
    `${v.getDotPath(issue) ?? "The body"}: expected ${issue.expected ?? issue.type}.`,
  );
}

function asObject(json: unknown): object {
  if (typeof json === "object" && json !== null && !Array.isArray(json)) return json;
  throw new ApiError("invalid", "The body must be a JSON object.");
}
