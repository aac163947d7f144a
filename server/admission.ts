import type { Server } from "node:http";
import { setImmediate as nextTurn } from "node:timers/promises";

/** So that a flood of connections cannot hold every answer back. */
const MOST_AT_ONCE = 1000;

/**
 * Node accepts one connection in each turn of its event loop, and a busy server's turns are long, so a
 * crowd would wait many seconds to get in. The function returned settles once nobody is waiting.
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
