import { ApiError, apiErrorOf } from "@/lib/protocol/api-error";
import {
  API_PATH,
  ORIGIN_HEADER,
  requestFor,
  type InputOf,
  type OutputOf,
  type Route,
} from "@/lib/protocol/route";
import { pathTo } from "../site/paths";
import { takeAnswer } from "./ask-ahead";

export const TIMEOUT_MS = 30_000;

export const apiPath = (path: string): string => pathTo(API_PATH) + path;

export type SendOptions = Pick<RequestInit, "keepalive" | "credentials">;

/** Throws nothing but an `ApiError`. */
export async function send<R extends Route>(
  route: R,
  input: InputOf<R>,
  options?: SendOptions,
): Promise<OutputOf<R>> {
  const { path, init } = requestFor(route, input);
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const headers = { ...init.headers, [ORIGIN_HEADER]: location.origin };
  const url = apiPath(path);
  const ask = (): Promise<Response> => fetch(url, { ...init, ...options, headers, signal });
  const answer = takeAnswer({ url, init })?.then((ahead) => ahead ?? ask()) ?? ask();
  const response = await answer.catch(() => undefined);
  const json: unknown = await response?.json().catch(() => undefined);
  if (response && !response.ok) throw apiErrorOf(response.status, json);
  // A hotspot's login page is no answer either.
  if (json === undefined) throw new ApiError("offline");
  return json as OutputOf<R>;
}
