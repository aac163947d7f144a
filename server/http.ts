// Puts the app on Node's HTTP server.
import { createServer, type IncomingMessage, type Server } from "node:http";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";
import { watchArrivals } from "./admission";
import { reply } from "./reply";

/** The URL parser would resolve these before the app could refuse them. */
const PARENT_SEGMENT = /[/\\](\.|%2e){2}(?=[/\\]|$)|\\/i;
/** A hidden name, which the app answers with its 404 page. */
const NOWHERE = "/.nowhere";

function pathOf({ url = "" }: IncomingMessage): string {
  const query = url.indexOf("?");
  return query < 0 ? url : url.slice(0, query);
}

function isWellFormed(pathname: string): boolean {
  if (!pathname.includes("%")) return true;
  try {
    decodeURIComponent(pathname);
    return true;
  } catch {
    return false;
  }
}

export function createHttpServer(app: Pick<Hono, "fetch">): Server {
  const badRequest = (): Response => reply(400, "Bad request\n");
  const answer = getRequestListener(
    (request, bindings) =>
      isWellFormed(pathOf(bindings.incoming as IncomingMessage))
        ? app.fetch(request, bindings)
        : badRequest(),
    // A load balancer's health check may name no host.
    { hostname: "localhost", errorHandler: badRequest },
  );
  const server = createServer();
  const admitted = watchArrivals(server);
  return server.on("request", async (request, response) => {
    await admitted();
    if (PARENT_SEGMENT.test(pathOf(request))) request.url = NOWHERE;
    // A pipelined response gets the socket only after earlier ones finish, or never. It is not started before then,
    // so that it holds no resources.
    if (response.socket) void answer(request, response);
    else response.once("socket", () => void answer(request, response));
  });
}
