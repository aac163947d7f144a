import { ApiError, API_ERRORS } from "@/lib/protocol/api-error";
import { RateLimitError } from "./rates";

export const HEADERS = { "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff" };

/** A handler's output that is JSON already. */
export class JsonText {
  constructor(readonly text: string) {}
}

export function textOf(output: unknown): string {
  return output instanceof JsonText ? output.text : JSON.stringify(output);
}

export function respond(
  status: number,
  json: string | Uint8Array<ArrayBuffer>,
  headers?: Record<string, string>,
): Response {
  return new Response(json, {
    status,
    headers: { "Content-Type": "application/json; charset=utf-8", ...HEADERS, ...headers },
  });
}

/** Any error other than an `ApiError` is treated as a database failure: a 503, which the client may retry. */
export function refuse(error: Error): Response {
  const code = error instanceof ApiError && error.code !== "offline" ? error.code : "unavailable";
  const [status, usual] = API_ERRORS[code];
  const wait = error instanceof RateLimitError ? { "Retry-After": String(error.seconds) } : undefined;
  return respond(status, textOf({ code, message: error instanceof ApiError ? error.message : usual }), wait);
}
