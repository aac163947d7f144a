import { useSyncExternalStore } from "react";
import { account, UNASKED, type Account } from "@/browser/api/account";

export function useAccount(): Account {
  return useSyncExternalStore(account.subscribe, account.current, () => UNASKED);
}
