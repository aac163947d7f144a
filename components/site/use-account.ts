import { useStore } from "zustand";
import { account, type Account } from "@/browser/api/account";

export function useAccount(): Account {
  return useStore(account);
}
