import type { APIRequestContext } from "@playwright/test";
import { API_PATH, requestFor, type InputOf, type OutputOf, type Route } from "@/lib/protocol/route";

/** Asks the API without a page. */
export async function call<R extends Route>(caller: APIRequestContext, route: R, input: InputOf<R>) {
  const { path, init } = requestFor(route, input);
  const response = await caller.fetch(API_PATH + path, { ...init, data: init.body, failOnStatusCode: true });
  return (await response.json()) as OutputOf<R>;
}
