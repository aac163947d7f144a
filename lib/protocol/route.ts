// A route as both sides see it. The server, the browser and the OpenAPI document are all made from these.
import type * as v from "valibot";

export const API_PATH = "api/v1";

/**
 * A page repeats its origin in this header. Another origin cannot send it without a CORS preflight, so it proves
 * that a request is same-origin even if a proxy has changed `Host`.
 */
export const ORIGIN_HEADER = "Wordherd-Origin";

/** The largest body of a route that names no other. */
export const USUAL_BYTES = 16_384;

type Input = v.GenericSchema<object> & { entries: v.ObjectEntries };

export type Route<In extends Input = Input, Out extends v.GenericSchema = v.GenericSchema> = {
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** Below the API's path. A segment such as `:id` is that field of the input. */
  path: string;
  summary: string;
  /** "enrols" creates a player for a caller who has none. */
  access: "anyone" | "player" | "enrols";
  /** The fields that the path does not name are the query of a GET, and otherwise the JSON body. */
  input: In;
  output: Out;
  /** A tighter limit by address: on making things, on short links, on reports, or on reminders. */
  rate?: "create" | "link" | "report" | "reminder";
  /** A closed server refuses it to existing players too. */
  isOffWhenClosed?: boolean;
  maxBytes?: number;
};

export type InputOf<R extends Route> = v.InferInput<R["input"]>;
export type OutputOf<R extends Route> = v.InferOutput<R["output"]>;

export function defineRoute<const R extends Route>(route: R): R {
  return route;
}

export function pathFields({ path }: Route): string[] {
  return path.match(/(?<=:)\w+/g) ?? [];
}

export type Outgoing = {
  path: string;
  init: { method: string; headers?: Record<string, string>; body?: string };
};

/** The arguments of `fetch`, with a path below the API's. */
export function requestFor<R extends Route>(route: R, input: InputOf<R>): Outgoing {
  const { method } = route;
  const fields = new Map<string, unknown>(Object.entries(input));
  const path = route.path.replace(/:(\w+)/g, (_, name: string) =>
    encodeURIComponent(String(fields.get(name))),
  );
  const rest = [...fields].filter(
    ([name, value]) => value !== undefined && !pathFields(route).includes(name),
  );
  if (method !== "GET") {
    const body = JSON.stringify(Object.fromEntries(rest));
    return { path, init: { method, headers: { "Content-Type": "application/json" }, body } };
  }
  const query = String(new URLSearchParams(rest.map(([name, value]) => [name, String(value)])));
  return { path: query ? `${path}?${query}` : path, init: { method } };
}
