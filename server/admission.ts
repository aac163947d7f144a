import type { Server } from "node:http";
import { setImmediate as nextTurn } from "node:timers/promises";

/** A cap, so that a flood of new connections cannot delay every response. */
const MOST_AT_ONCE = 1000;

/**
 * Node accepts one connection per turn of its event loop, and a busy server's turns are long, so a burst of clients
 * would wait many seconds to connect. Requests await the returned function, which resolves once the waiting
 * connections are accepted.
 */
export function watchArrivals(server: Server): () => Promise<void> | undefined {
  let arrivals = 0;
  let admitting: Promise<void> | undefined;

  async function admit(): Promise<void> {
    await nextTurn();
    for (let turn = 0; turn < arrivals && turn < MOST_AT_ONCE; turn++) await nextTurn();
    arrivals = 0;
    admitting = undefined;
  }

  server.on("connection", () => {
    arrivals += 1;
    admitting ??= admit();
  });
  return () => admitting;
}
