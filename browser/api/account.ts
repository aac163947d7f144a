// Whether this site has a server, and which player and device this browser is.
import { createStore } from "zustand/vanilla";
import { withSession } from "@/lib/groups/account-snapshot";
import { codeOf } from "@/lib/protocol/api-error";
import { SESSION_ROUTES, type ApiSession } from "@/lib/protocol/session";
import { store } from "../store/store";
import { SYNC_KEY } from "../store/sync-key";
import { Backoff } from "./backoff";
import { send } from "./send";
import { accountSnapshot } from "./account-snapshot";

export type Reach = "asking" | "static" | "up" | "unavailable" | "offline";

/** While the server is unreachable, the other fields are from its last answer. */
export type Account = Omit<ApiSession, "api"> & { reach: Reach };

export const account = createStore<Account>(() => ({ reach: "asking" }));

const backoff = new Backoff(2000, 60_000);
let latestRequest = 0;
let retryTimer: ReturnType<typeof setTimeout> | undefined;
let tabs: BroadcastChannel | undefined;

/** Asks the server, and keeps retrying in the background until it answers. */
export async function refreshAccount(): Promise<void> {
  const request = ++latestRequest;
  const next = await send(SESSION_ROUTES.read, {}).then(
    ({ api, ...session }): Account => ({ ...session, reach: api ? "up" : "static" }),
    (error): Account => ({
      ...account.getState(),
      reach: codeOf(error) === "offline" ? "offline" : "unavailable",
    }),
  );
  if (request !== latestRequest) return;
  clearTimeout(retryTimer);
  if (outageOf(next)) retryTimer = setTimeout(() => void refreshAccount(), backoff.nextDelay());
  else backoff.reset();
  if (next.reach === "up") {
    const hasSynced = store.journal.storage.get(SYNC_KEY) !== undefined;
    accountSnapshot.write(withSession(accountSnapshot.read(), next, hasSynced));
  }
  if (JSON.stringify(next) !== JSON.stringify(account.getState())) account.setState(next, true);
}

/** Loads the account and keeps it current. Only the first call in a page does anything. */
export function watchAccount(): void {
  if (tabs) return;
  tabs = new BroadcastChannel("wordherd-account");
  tabs.onmessage = () => void refreshAccount();
  addEventListener("online", () => void refreshAccount());
  addEventListener("pageshow", ({ persisted }) => persisted && void refreshAccount());
  void refreshAccount();
}

/** Call it after a request that changed this browser's player or device. */
export function refreshAccountInAllTabs(): Promise<void> {
  tabs?.postMessage("");
  return refreshAccount();
}

/** Whether sync, groups and races are offered. */
export function hasApi({ reach, player }: Account): boolean {
  return reach === "up" || player !== undefined;
}

/** Why the server is out of reach, if it is. */
export function outageOf({ reach }: Account): "offline" | "unavailable" | undefined {
  return reach === "offline" || reach === "unavailable" ? reach : undefined;
}
