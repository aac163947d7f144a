/** A burst of news costs one request in this time. */
const GAP_MS = 300;
const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 60_000;

/** Runs a task on demand, one run at a time, and again until it succeeds. Demands during a run make one more. */
export class Refresher {
  private isResting = true;
  private isAsked = false;
  private isStopped = false;
  private wait = FIRST_RETRY_MS;
  private retrying?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly task: () => Promise<void>,
    private readonly onFailure?: (error: unknown) => void,
  ) {}

  ask = (): void => {
    this.isAsked = true;
    if (this.isResting) void this.run();
  };

  stop(): void {
    this.isStopped = true;
  }

  private async run(): Promise<void> {
    this.isResting = false;
    while (this.isAsked && !this.isStopped) {
      this.isAsked = false;
      clearTimeout(this.retrying);
      try {
        await this.task();
        this.wait = FIRST_RETRY_MS;
      } catch (error) {
        this.onFailure?.(error);
        this.retrying = setTimeout(this.ask, this.wait);
        this.wait = Math.min(2 * this.wait, LAST_RETRY_MS);
      }
      await new Promise((resolve) => setTimeout(resolve, GAP_MS));
    }
    this.isResting = true;
  }
}
