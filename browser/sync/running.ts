// Runs the engine in a page: after each change here or elsewhere, and with retries while it fails.
import { createStore } from "zustand/vanilla";
import { codeOf, ApiError, type ApiErrorCode } from "@/lib/protocol/api-error";
import { SYNC_ROUTES } from "@/lib/protocol/sync";
import { account, refreshAccount } from "../api/account";
import { Backoff } from "../api/backoff";
import { call } from "../api/call";
import { listen } from "../api/live";
import { takeEntries } from "../store/entries";
import { isArchiveNew, archiveOutbox } from "../store/outbox";
import { store } from "../store/store";
import { Engine, type Outcome } from "./engine";
import { SyncState } from "./sync-state";

/** One move is several writes. */
const DEBOUNCE_MS = 50;
/** A browser sends 64 KB for all of a page's last requests. */
const LAST_BYTES = 50_000;

export type SyncStatus = Outcome | "saving" | ApiErrorCode;

export const syncStatus = createStore<SyncStatus>(() => "saving");

/** Tabs take turns where there are locks (not on plain HTTP). Without them some work is done twice. */
function withLock<Result>(work: () => Promise<Result>): Promise<Result> {
  return "locks" in navigator ? navigator.locks.request("wordherd-sync", work) : work();
}

class RunningSync {
  private readonly state = new SyncState(store.journal);
  private readonly engine = new Engine({
    state: this.state,
    archive: archiveOutbox,
    take: (entries) => takeEntries(entries, { isSynced: true }),
    send: (request) => {
      if (request.entries.length > 0 && syncStatus.getState() === "saved") syncStatus.setState("saving");
      return call(SYNC_ROUTES.exchange, request);
    },
  });
  private device?: string;
  private watching?: AbortController;
  private runs = Promise.resolve();
  private isQueued = false;
  private timer?: ReturnType<typeof setTimeout>;
  private readonly backoff = new Backoff(1000, 30_000);

  /** Starts or stops sync to match the account. */
  matchAccount(): void {
    const { sync, device } = account.getState();
    const wanted = sync ? device : undefined;
    if (wanted === this.device) return wanted ? this.catchUp() : undefined;
    this.device = wanted;
    this.watching?.abort();
    syncStatus.setState("saving");
    if (wanted) this.watch((this.watching = new AbortController()).signal);
    else this.state.close();
  }

  /** Resolves once no tab is storing what it has fetched. */
  whenIdle(): Promise<void> {
    return this.runs.then(() => withLock(async () => {}));
  }

  /** Throws unless everything within the server's limits is saved. */
  async runNow(): Promise<void> {
    this.matchAccount();
    await (this.runs = this.runs.then(() => this.run()));
    const status = syncStatus.getState();
    if (status !== "saved" && status !== "limit") throw new Error("Sync has not caught up.");
  }

  private watch(signal: AbortSignal): void {
    const stops = [
      store.subscribe(() => this.runAfter(DEBOUNCE_MS)),
      listen("sync", (stamp) => this.catchUp(typeof stamp === "string" ? stamp : undefined)),
    ];
    signal.addEventListener("abort", () => stops.forEach((stop) => stop()));
    for (const type of ["online", "offline"]) addEventListener(type, () => this.catchUp(), { signal });
    addEventListener("pagehide", () => this.sendLast(), { signal });
    // A phone may kill a hidden page with no further event.
    document.addEventListener(
      "visibilitychange",
      () => (document.hidden ? this.sendLast() : this.catchUp()),
      {
        signal,
      },
    );
    this.catchUp();
  }

  private catchUp(stamp?: string): void {
    this.engine.expectNews(stamp);
    this.runAfter(0);
  }

  private sendLast(): void {
    const request = this.engine.lastRequest(LAST_BYTES);
    if (request.entries.length > 0) call(SYNC_ROUTES.exchange, request, { keepalive: true }).catch(() => {});
  }

  private runAfter(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      if (!this.isQueued) this.runs = this.runs.then(() => this.run());
      this.isQueued = true;
    }, delay);
  }

  private async run(): Promise<void> {
    const status = await withLock(async (): Promise<Outcome> => {
      this.isQueued = false;
      const isNew = await isArchiveNew();
      if (!this.device) return "stopped";
      if (isNew) this.state.close();
      this.state.open();
      return this.engine.run();
    }).catch((error: unknown) => (error instanceof ApiError ? codeOf(error) : "storage"));
    if (!this.device) return;
    if (status === "forbidden") void refreshAccount();
    syncStatus.setState(status === "stopped" ? "saving" : status);
    if (status === "saved" || status === "limit") this.backoff.reset();
    else this.runAfter(this.backoff.nextDelay());
  }
}

export const runningSync = new RunningSync();
