import { Refusal, REFUSALS } from "@/lib/protocol/failure";
import { RateRefusal } from "./rates";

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

/** Whatever is no refusal of ours comes from the database, and is worth trying again. */
export function refuse(error: Error): Response {
  const code = error instanceof Refusal && error.code !== "offline" ? error.code : "unavailable";
  const [status, usual] = REFUSALS[code];
  const wait = error instanceof RateRefusal ? { "Retry-After": String(error.seconds) } : undefined;
  return respond(status, textOf({ code, message: error instanceof Refusal ? error.message : usual }), wait);
}
