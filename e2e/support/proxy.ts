import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";

/** What a proxy lets through of an event stream before it holds the rest back. */
export type Passes = "nothing" | "the headers" | "the first piece" | "all";

/** A proxy on loopback in front of the site. It rewrites `Host`, and holds back only event streams. */
export async function startProxy(site: string, passes: Passes) {
  const { origin, host, pathname } = new URL(site);
  const server = createServer((asked, answer) => {
    const path = asked.url!.replace(/^http:\/\/[^/]+/, "");
    const onward = request(
      origin + path,
      { method: asked.method, headers: { ...asked.headers, host } },
      (upstream) => {
        answer.writeHead(upstream.statusCode!, upstream.headers);
        if (passes === "all" || upstream.headers["content-type"] !== "text/event-stream")
          return void upstream.pipe(answer);
        if (passes === "the headers") answer.flushHeaders();
        if (passes === "the first piece") upstream.once("data", (piece) => answer.write(piece));
        upstream.resume();
      },
    );
    asked.pipe(onward).on("error", () => answer.destroy());
    answer.on("close", () => onward.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${pathname}`,
    stop: () => server.close().closeAllConnections(),
  };
}
