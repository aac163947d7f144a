// Where a request comes from, and what it asks.
import type { IncomingMessage } from "node:http";
import type { HonoRequest } from "hono";
import * as v from "valibot";
import { Refusal } from "@/lib/protocol/failure";
import type { Route } from "@/lib/protocol/route";

/** Browsers say this themselves, except on plain HTTP, where the origin has to be the host that was asked. */
export function isFromElsewhere(request: HonoRequest): boolean {
  const [site, origin] = [request.header("Sec-Fetch-Site"), request.header("Origin")];
  if (site && site !== "same-origin" && site !== "none") return true;
  if (origin === undefined || site === "same-origin") return false;
  const host = request.header("X-Forwarded-Host") ?? request.header("Host");
  return origin !== `http://${host}` && origin !== `https://${host}`;
}

/** Each proxy appends the address that it saw. What stands before those is the client's own word. */
export function addressOf({ headers, socket }: IncomingMessage, proxies: number): string {
  const forwarded =
    proxies > 0
      ? String(headers["x-forwarded-for"] ?? "")
          .split(",")
          .at(-proxies)
      : undefined;
  return forwarded?.trim() || (socket.remoteAddress ?? "");
}

async function fieldsOf(request: HonoRequest, { method }: Route): Promise<unknown> {
  if (method === "GET") return request.query();
  // No form can send this type, and a script of another origin would have to ask first.
  if (!request.header("Content-Type")?.startsWith("application/json"))
    throw new Refusal("invalid", "Send a body of type application/json.");
  return request.json().catch(() => Promise.reject(new Refusal("invalid", "The body is not JSON.")));
}

export async function inputOf(request: HonoRequest, route: Route): Promise<object> {
  const fields = { ...asObject(await fieldsOf(request, route)), ...(request.param() as object) };
  const parsed = v.safeParse(route.input, fields, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new Refusal(
    "invalid",
    `${v.getDotPath(issue) ?? "The body"}: expected ${issue.expected ?? issue.type}.`,
  );
}

function asObject(json: unknown): object {
  if (typeof json === "object" && json !== null && !Array.isArray(json)) return json;
  throw new Refusal("invalid", "The body must be a JSON object.");
}
