// Puts the features' handlers behind the checks that every route has.
import type { HttpBindings } from "@hono/node-server";
import { Hono, type Context } from "hono";
import { bodyLimit } from "hono/body-limit";
import { routePath } from "hono/route";
import { Refusal, REFUSALS } from "@/lib/protocol/failure";
import { API_PATH, USUAL_BYTES, type Route } from "@/lib/protocol/route";
import { EVENTS_PATH } from "@/lib/protocol/session";
import type { Db } from "../db/schema";
import { cookieFor, secretOf } from "./cookie";
import type { Events } from "./events";
import type { Call, Handler } from "./handler";
import { addDevice, addPlayer, identify, type Identity } from "./identity";
import { networkOf, RateRefusal, Rates } from "./rates";
import { addressOf, inputOf, isFromElsewhere } from "./request";

export type ApiEnv = { Bindings: HttpBindings; Variables: { address: string } };

export type ApiSettings = {
  basePath: string;
  /** How many proxies stand before the server. */
  proxies: number;
  /** Multiplies every rate limit. */
  rateScale: number;
  /** No new players and no new short links. */
  isClosed?: boolean;
  clock: () => number;
  observe?: (served: Served) => void;
};

/** A request, with nothing that tells who made it: `route` is the pattern, and not the path that was asked. */
export type Served = { method: string; route: string; status: number; seconds: number; error?: Error };

const HEADERS = { "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff" };

function json(status: number, body: unknown, headers?: Record<string, string>): Response {
  return new Response(JSON.stringify(body), {
    status,
    headers: { "Content-Type": "application/json; charset=utf-8", ...HEADERS, ...headers },
  });
}

/** Whatever is no refusal of ours comes from the database, and is worth trying again. */
function refuse(error: Error): Response {
  const code = error instanceof Refusal && error.code !== "offline" ? error.code : "unavailable";
  const [status, usual] = REFUSALS[code];
  const wait = error instanceof RateRefusal ? { "Retry-After": String(error.seconds) } : undefined;
  return json(status, { code, message: error instanceof Refusal ? error.message : usual }, wait);
}

export class Api {
  readonly app = new Hono<ApiEnv>();
  private readonly rates: Rates;

  constructor(
    handlers: readonly Handler[],
    private readonly db: Db,
    private readonly events: Events,
    private readonly settings: ApiSettings,
  ) {
    this.rates = new Rates(settings.rateScale);
    this.app.onError(refuse).use(async (context, next) => {
      const start = performance.now();
      await next();
      const { req, res, error } = context;
      const seconds = (performance.now() - start) / 1000;
      settings.observe?.({
        method: req.method,
        route: routePath(context),
        status: res.status,
        seconds,
        error,
      });
    });
    for (const handler of handlers) {
      const { method, path, maxBytes: maxSize = USUAL_BYTES } = handler.route;
      const onError = (): Response => refuse(new Refusal("large", `The body may have ${maxSize} bytes.`));
      const counting = bodyLimit({ maxSize, onError });
      // Hono's check opens the body as a stream. That is slow, and left unread it costs the connection.
      if (method !== "GET")
        this.app.on(method, path, async (context, next) => {
          const length = context.req.header("Content-Length");
          if (length === undefined) return counting(context, next);
          return Number(length) > maxSize ? onError() : next();
        });
      this.app.on(method, path, (context) => this.answer(context, handler));
    }
    this.app.get(EVENTS_PATH, (context) => this.stream(context));
    this.app.get("/openapi.json", async () =>
      json(200, (await import("./openapi")).openApi(settings.basePath)),
    );
    this.app.all("*", () => refuse(new Refusal("missing", "The API has no such route.")));
  }

  /** The checks that need no input. */
  private async admit(
    context: Context<ApiEnv>,
    access: Route["access"],
  ): Promise<Partial<Identity> & Pick<Call, "lost">> {
    if (isFromElsewhere(context.req)) throw new Refusal("forbidden", "The request is from another origin.");
    context.set("address", networkOf(addressOf(context.env.incoming, this.settings.proxies)));
    await this.rates.spend("address", context.get("address"));
    const secret = secretOf(context);
    const found = secret && (await identify(this.db, secret, this.settings.clock()));
    if (typeof found === "object") {
      await this.rates.spend("device", found.device);
      return found;
    }
    if (access === "player") throw new Refusal(found || "unknown");
    return { lost: found || undefined };
  }

  private async answer(context: Context<ApiEnv>, { route, run }: Handler): Promise<Response> {
    const { db, events, rates } = this;
    const caller = await this.admit(context, route.access);
    const [input, address] = [await inputOf(context.req, route), context.get("address")];
    const now = this.settings.clock();
    let secret = caller.player && secretOf(context);
    const signIn: Call["signIn"] = async (trx, player) => {
      const device = await addDevice(trx, player, now);
      secret = device.secret;
      return device.id;
    };
    const signOut = (): void => void (secret = "");

    const isNew = route.access === "enrols" && !caller.player;
    const { isClosed = false } = this.settings;
    if (isClosed && (isNew || route.rate === "link")) throw new Refusal("closed");
    if (isNew && route.rate !== "create") await rates.spend("create", address);
    if (route.rate) await rates.spend(route.rate, address);
    const enrolled = isNew
      ? await db.transaction().execute(async (trx) => {
          const player = await addPlayer(trx, now);
          return { player, device: await signIn(trx, player), hasSync: false };
        })
      : undefined;
    const output = await run({
      ...(enrolled ?? caller),
      input,
      db,
      events,
      now,
      isClosed,
      signIn,
      signOut,
    }).catch(async (error: unknown) => {
      if (enrolled) await db.deleteFrom("players").where("id", "=", enrolled.player).execute();
      throw error;
    });
    if (route.rate === "guess") await rates.refund("guess", address);
    const path = `${this.settings.basePath}/${API_PATH}`;
    return json(200, output, secret === undefined ? {} : { "Set-Cookie": cookieFor(context, secret, path) });
  }

  private async stream(context: Context<ApiEnv>): Promise<Response> {
    const { player = "", device = "" } = await this.admit(context, "player");
    // Nothing would ever read such a stream, or cancel it.
    const isUnread = context.req.method === "HEAD" || context.env.incoming.socket.destroyed;
    return new Response(isUnread ? null : this.events.open(player, device), {
      // The last keeps nginx from holding events back.
      headers: { "Content-Type": "text/event-stream", ...HEADERS, "X-Accel-Buffering": "no" },
    });
  }
}
