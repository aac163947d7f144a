import { apiErrorOf } from "@/lib/protocol/api-error";
import { API_PATH, requestFor, type InputOf, type OutputOf, type Route } from "@/lib/protocol/route";
import { EVENTS_PATH, SESSION_ROUTES, type LiveEvent } from "@/lib/protocol/session";
import * as v from "valibot";

/** A browser as the API sees it: a cookie jar. */
export class Visitor {
  cookie = "";
  headers: Record<string, string> = {};

  /** The site's address, asked for each time since a restart changes it. */
  constructor(public site: () => string) {}

  async fetch(path: string, init: RequestInit = {}) {
    const headers = { ...(this.cookie && { cookie: this.cookie }), ...init.headers, ...this.headers };
    const response = await fetch(`${this.site()}/${API_PATH}${path}`, { ...init, headers });
    for (const cookie of response.headers.getSetCookie())
      this.cookie = cookie.split(";")[0]?.replace(/^.*=$/, "") ?? "";
    return response;
  }

  send<R extends Route>(route: R, input: InputOf<R>) {
    const { path, init } = requestFor(route, input);
    return this.fetch(path, init);
  }

  /** Throws if the API refuses, and validates the response against its schema. */
  async call<R extends Route>(route: R, input: InputOf<R>): Promise<OutputOf<R>> {
    const response = await this.send(route, input);
    const json: unknown = await response.json();
    if (!response.ok) throw apiErrorOf(response.status, json);
    v.assert(route.output, json);
    return json as OutputOf<R>;
  }

  async status<R extends Route>(route: R, input: InputOf<R>) {
    const response = await this.send(route, input);
    await response.arrayBuffer();
    return response.status;
  }

  session() {
    return this.call(SESSION_ROUTES.read, {});
  }

  async playerId() {
    return (await this.session()).player ?? "";
  }

  async enrol() {
    await this.call(SESSION_ROUTES.enrol, {});
    return this;
  }

  /** Opens the stream. `next` takes the first event of a topic that no earlier call took, and `ended` settles at its end. */
  async events() {
    const response = await this.fetch(EVENTS_PATH);
    if (!response.ok || !response.body) throw apiErrorOf(response.status, await response.json());
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    const heard: LiveEvent[] = [];
    const taken = new Set<LiveEvent>();
    const waiting: (() => void)[] = [];
    async function read() {
      for (let rest = "", chunk; !(chunk = await reader.read()).done;) {
        const frames = (rest + chunk.value).split("\n\n");
        rest = frames.pop() ?? "";
        for (const event of frames.map((frame) => JSON.parse(frame.slice("data: ".length)) as LiveEvent)) {
          if (event.topic !== "beat") heard.push(event);
        }
        for (const wake of waiting.splice(0)) wake();
      }
    }
    async function next(topic: string): Promise<LiveEvent> {
      const event = heard.find((it) => it.topic === topic && !taken.has(it));
      if (!event) return new Promise<void>((wake) => waiting.push(wake)).then(() => next(topic));
      taken.add(event);
      return event;
    }
    return { heard, next, ended: read().catch(() => {}), close: () => reader.cancel().catch(() => {}) };
  }
}
