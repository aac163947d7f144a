// Limits the memory and database connections that requests hold, so that no caller starves the others.
import type { ServerResponse } from "node:http";
import { Semaphore, withTimeout, type SemaphoreInterface } from "async-mutex";
import { ApiError } from "@/lib/protocol/api-error";

export const LOAD_LIMITS = {
  /** The total of large request bodies in the queue and large responses being sent. */
  heldBytes: 128_000_000,
  heldBytesOfCaller: 16_000_000,
  /** Under the 30 s after which a page gives up. */
  waitMs: 20_000,
  /** From the start of a large body, or of a large answer, to the answer's end. */
  transferMs: 60_000,
};

const busy = (): ApiError => new ApiError("unavailable", "The server is busy. Try again in a moment.");

/** Runs up to `places` jobs at once. A job that waits too long gets a 503. */
export function createQueue(places: number): SemaphoreInterface {
  return withTimeout(new Semaphore(places), LOAD_LIMITS.waitMs, busy());
}

export class HeldBytes {
  private total = 0;
  private readonly byCaller = new Map<string, number>();

  /** Counts the bytes until the response has ended, and refuses them if there is no room. */
  hold(caller: string, bytes: number, response: ServerResponse): void {
    const own = this.byCaller.get(caller) ?? 0;
    const { heldBytes, heldBytesOfCaller, transferMs } = LOAD_LIMITS;
    if (response.closed || this.total + bytes > heldBytes || own + bytes > heldBytesOfCaller) throw busy();
    this.add(caller, bytes);
    const timer = setTimeout(() => response.destroy(), transferMs).unref();
    response.once("close", () => {
      clearTimeout(timer);
      this.add(caller, -bytes);
    });
  }

  private add(caller: string, bytes: number): void {
    const own = (this.byCaller.get(caller) ?? 0) + bytes;
    this.total += bytes;
    if (own > 0) this.byCaller.set(caller, own);
    else this.byCaller.delete(caller);
  }
}

/** A player's writes run one after another, so a locked row ties up one connection at the most. */
export class WriteQueues {
  private readonly queues = new Map<string, { queue: SemaphoreInterface; length: number }>();

  async run<Result>(player: string, write: (hasWaited: boolean) => Promise<Result>): Promise<Result> {
    const own = this.queues.get(player) ?? { queue: createQueue(1), length: 0 };
    this.queues.set(player, own);
    const hasWaited = own.length++ > 0;
    try {
      return await own.queue.runExclusive(() => write(hasWaited));
    } finally {
      if (--own.length === 0) this.queues.delete(player);
    }
  }
}
