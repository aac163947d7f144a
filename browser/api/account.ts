// Whether this site has a server, and who this browser is to it.
import { withSession } from "@/lib/groups/account-snapshot";
import { codeOf } from "@/lib/protocol/api-error";
import { SESSION_ROUTES, type ApiSession } from "@/lib/protocol/session";
import { store } from "../store/store";
import { SYNC_KEY } from "../store/sync-key";
import { send } from "./send";
import { accountSnapshot } from "./account-snapshot";

export type Reach = "asking" | "static" | "up" | "unavailable" | "offline";

/** While the server is out of reach, the rest is what it said last. */
export type Account = Omit<ApiSession, "api"> & { reach: Reach };

export const UNASKED: Account = { reach: "asking" };

const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 60_000;

class AccountStore {
  private value = UNASKED;
  private readonly listeners = new Set<() => void>();
  private asked = 0;
  private wait = FIRST_RETRY_MS;
  private retrying?: ReturnType<typeof setTimeout>;
  private tabs?: BroadcastChannel;

  current = (): Account => this.value;

  /** The first subscriber has the server asked. */
  subscribe = (listener: () => void): (() => void) => {
    if (!this.tabs) {
      this.tabs = new BroadcastChannel("wordherd-account");
      this.tabs.onmessage = () => void this.refresh();
      addEventListener("online", () => void this.refresh());
      addEventListener("pageshow", ({ persisted }) => persisted && void this.refresh());
      void this.refresh();
    }
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  async refresh(): Promise<void> {
    const turn = ++this.asked;
    const next = await send(SESSION_ROUTES.read, {}).then(
      ({ api, ...session }): Account => ({ ...session, reach: api ? "up" : "static" }),
      (error): Account => ({ ...this.value, reach: codeOf(error) === "offline" ? "offline" : "unavailable" }),
    );
    if (turn !== this.asked) return;
    clearTimeout(this.retrying);
    const isSettled = next.reach === "up" || next.reach === "static";
    if (!isSettled) this.retrying = setTimeout(() => void this.refresh(), this.wait);
    this.wait = isSettled ? FIRST_RETRY_MS : Math.min(2 * this.wait, LAST_RETRY_MS);
    if (next.reach === "up")
      accountSnapshot.write(
        withSession(accountSnapshot.read(), next, store.journal.storage.get(SYNC_KEY) !== undefined),
      );
    if (JSON.stringify(next) === JSON.stringify(this.value)) return;
    this.value = next;
    for (const listener of [...this.listeners]) listener();
  }

  /** After a call that has changed who this browser is. The other tabs ask again too. */
  changed(): Promise<void> {
    this.tabs?.postMessage("");
    return this.refresh();
  }
}

export const account = new AccountStore();

/** Whether sync, groups and races are offered. */
export function hasApi({ reach, player }: Account): boolean {
  return reach === "up" || player !== undefined;
}

/** Why the server is out of reach, if it is. */
export function outageOf({ reach }: Account): "offline" | "unavailable" | undefined {
  return reach === "offline" || reach === "unavailable" ? reach : undefined;
}
