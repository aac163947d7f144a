/** Milliseconds to wait after `retries` earlier retries. It is partly random, so clients do not all return at once. */
export function retryDelay(retries: number, firstMs: number, longestMs: number): number {
  return Math.min(firstMs * 2 ** retries, longestMs) * (0.5 + Math.random() / 2);
}

/** Counts the retries for a caller that sets its own timer. */
export class Backoff {
  private retries = 0;

  constructor(
    private readonly firstMs: number,
    private readonly longestMs: number,
  ) {}

  nextDelay(): number {
    return retryDelay(this.retries++, this.firstMs, this.longestMs);
  }

  reset(): void {
    this.retries = 0;
  }
}
