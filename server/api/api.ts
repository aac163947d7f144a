// Puts the features' handlers behind the checks that every route has.
import type { HttpBindings } from "@hono/node-server";
import { Hono, type Context } from "hono";
import { routePath } from "hono/route";
import { ApiError } from "@/lib/protocol/api-error";
import { API_PATH, USUAL_BYTES, type Route } from "@/lib/protocol/route";
import { EVENTS_PATH } from "@/lib/protocol/session";
import type { Db } from "../db/schema";
import { whenFree } from "../yielding";
import { cookieFor, schemeOf, secretOf } from "./cookie";
import type { Events } from "./events";
import type { Call, Handler } from "./handler";
import { addDevice, addPlayer, identify, type Identity } from "./identity";
import { createQueue, HeldBytes, WriteQueues } from "./load";
import { networkOf, Rates } from "./rates";
import { clientAddressOf, bodyBytesOf, inputOf, isCrossOrigin, readBody } from "./request";
import { HEADERS, refuse, respond, textOf } from "./responses";

export type ApiEnv = { Bindings: HttpBindings; Variables: { address: string } };

export type ApiSettings = {
  basePath: string;
  /** The number of proxies in front of the server. */
  proxies: number;
  /** Multiplies every rate limit. */
  rateScale: number;
  /** No new players and no new short links. */
  isClosed?: boolean;
  /** The origins of push services that the host allows, beside the browsers' own. */
  pushServices?: readonly string[];
  clock: () => number;
  observe?: (served: RequestSummary) => void;
  /** Receives a hint about a likely misconfiguration, each time that a request shows one. */
  advise?: (advice: string) => void;
};

/** A request for logs and metrics, with nothing that identifies the caller: `route` is the pattern, not the path. */
export type RequestSummary = {
  method: string;
  route: string;
  status: number;
  seconds: number;
  error?: Error;
};

type Caller = Partial<Identity> & Pick<Call, "lost">;

/** A parsed body takes many times its size in memory. */
const LARGE_BODIES_AT_ONCE = 4;
const LARGE_ANSWER = 64_000;

const ADVICE = {
  proxies:
    "A request came with X-Forwarded-For, but WORDHERD_PROXIES is 0, so all players behind that proxy share one address's limits. Set it to the number of proxies.",
  host: "A write was refused because its Origin is not its Host. If a proxy stands before the server, have it pass the Host header on (nginx: proxy_set_header Host $http_host).",
};

export class Api {
  readonly app = new Hono<ApiEnv>();
  private readonly rates: Rates;
  private readonly held = new HeldBytes();
  private readonly writes = new WriteQueues();
  private readonly largeBodies = createQueue(LARGE_BODIES_AT_ONCE);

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
    for (const handler of handlers)
      this.app.on(handler.route.method, handler.route.path, (context) => this.receive(context, handler));
    this.app.get(EVENTS_PATH, (context) => this.stream(context));
    let document: string | undefined;
    this.app.get("/openapi.json", async () => {
      const { openApi } = await import("./openapi");
      return respond(200, (document ??= textOf(openApi(settings.basePath))));
    });
    this.app.all("*", () => refuse(new ApiError("missing", "The API has no such route.")));
  }

  /** The checks that need no input. */
  private async admit(context: Context<ApiEnv>, access: Route["access"]): Promise<Caller> {
    const { req, env } = context;
    const { proxies, advise } = this.settings;
    if (proxies === 0 && req.header("X-Forwarded-For")) advise?.(ADVICE.proxies);
    if (isCrossOrigin(req)) {
      if (!req.header("Sec-Fetch-Site")) advise?.(ADVICE.host);
      throw new ApiError("forbidden", "The request is from another origin.");
    }
    context.set("address", networkOf(clientAddressOf(env.incoming, proxies)));
    await this.rates.spend("address", context.get("address"));
    const caller = await this.identify(context, access);
    if (caller.device) await this.rates.spend("device", caller.device);
    return caller;
  }

  private async identify(context: Context<ApiEnv>, access: Route["access"]): Promise<Caller> {
    const secret = secretOf(context);
    const found = secret && (await identify(this.db, secret, schemeOf(context), this.settings.clock()));
    if (typeof found === "object") return found;
    if (access === "player") throw new ApiError(found || "unknown");
    return { lost: found || undefined };
  }

  /** The body is read before the request is queued, so that a slow sender blocks nobody else. */
  private async receive(context: Context<ApiEnv>, handler: Handler): Promise<Response> {
    const { route } = handler;
    const bytes = bodyBytesOf(context.req, route);
    const caller = await this.admit(context, route.access);
    if (route.method === "GET") return this.answer(context, handler, caller);
    const isLarge = bytes > USUAL_BYTES;
    if (isLarge) this.hold(context, caller, bytes);
    const body = await readBody(context, route);
    const write = async (hasWaited: boolean): Promise<Response> => {
      // The device may have been removed meanwhile.
      const current = hasWaited ? await this.identify(context, route.access) : caller;
      return this.answer(context, handler, current, body);
    };
    const queued = isLarge ? () => this.largeBodies.runExclusive(() => write(true)) : write;
    return caller.player ? this.writes.run(caller.player, queued) : queued(false);
  }

  private hold(context: Context<ApiEnv>, { player }: Caller, bytes: number): void {
    this.held.hold(player ?? context.get("address"), bytes, context.env.outgoing);
  }

  private async answer(
    context: Context<ApiEnv>,
    { route, run }: Handler,
    caller: Caller,
    body?: ArrayBuffer,
  ): Promise<Response> {
    const { db, events, rates } = this;
    const { isClosed = false, pushServices = [], basePath, clock } = this.settings;
    const input = await whenFree(() => inputOf(context.req, route, body));
    const isNew = route.access === "enrols" && !caller.player;
    if (isClosed && (isNew || route.isOffWhenClosed)) throw new ApiError("closed");

    const [address, now] = [context.get("address"), clock()];
    const scheme = caller.scheme || schemeOf(context);
    // Without the scheme, renewing the cookie could take `Secure` off it.
    let secret = caller.player && scheme ? secretOf(context) : undefined;
    const signIn: Call["signIn"] = async (trx, player) => {
      const device = await addDevice(trx, player, scheme, now);
      secret = device.secret;
      return device.id;
    };
    const signOut = (): void => void (secret = "");
    const limitGuesses: Call["limitGuesses"] = (attempt) => rates.countFailure("guess", address, attempt);
    const limitFor: Call["limitFor"] = (rate, subject, work) =>
      rates.countSuccess(rate, `${address} ${subject}`, work);
    const runAs = (identity: Caller): Promise<unknown> =>
      run({
        ...identity,
        input,
        db,
        events,
        now,
        isClosed,
        pushServices,
        signIn,
        signOut,
        limitGuesses,
        limitFor,
      });

    const runAsNew = async (): Promise<unknown> => {
      const enrolled = await db.transaction().execute(async (trx) => {
        const player = await addPlayer(trx, now);
        return { player, device: await signIn(trx, player), hasSync: false };
      });
      return runAs(enrolled).catch(async (error: unknown) => {
        await db.deleteFrom("players").where("id", "=", enrolled.player).execute();
        throw error;
      });
    };
    const work = isNew ? runAsNew : () => runAs(caller);
    const rate = isNew ? "create" : route.rate;
    const output = await (rate ? rates.countSuccess(rate, address, work) : work());

    const json = await whenFree(() => {
      const text = textOf(output);
      // A Buffer keeps a large response off the heap while a slow client reads it.
      return text.length > LARGE_ANSWER ? Buffer.from(text) : text;
    });
    if (typeof json !== "string") this.hold(context, caller, json.length);
    const path = `${basePath}/${API_PATH}`;
    return respond(200, json, secret === undefined ? {} : { "Set-Cookie": cookieFor(secret, scheme, path) });
  }

  private async stream(context: Context<ApiEnv>): Promise<Response> {
    const { player = "", device = "" } = await this.admit(context, "player");
    // Nothing would ever read or cancel this stream, so it would leak.
    const isUnread = context.req.method === "HEAD" || context.env.incoming.socket.destroyed;
    return new Response(isUnread ? null : this.events.open(player, device), {
      // X-Accel-Buffering stops nginx from buffering the events.
      headers: { "Content-Type": "text/event-stream", ...HEADERS, "X-Accel-Buffering": "no" },
    });
  }
}
